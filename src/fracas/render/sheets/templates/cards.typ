// An encounter's stat cards, in two columns, to use as a page or to cut out.

#import "parts.typ": *
#show: pages

#let gutter = 4mm
#let card-width = (room.width - gutter) / 2

#let masthead = block(below: gutter, {
  grid(
    columns: (1fr, auto, auto),
    column-gutter: (2em, 0.5em),
    align: horizon,
    heading(serif(if data.name.len() > 60 { 1.2em } else { 2.1em }, words(data.name))),
    serif(1.1em, accent, data.game.title),
    emblem(2.3em),
  )
  v(0.3em, weak: true)
  double-rule
})

#let health(members) = layout(size => {
  let gap = 0.6em.to-absolute()
  let names = if members.len() > 1 {
    members.map(it => text(0.92em, weight: "semibold", words(it.name)))
  }
  let indent = if names == none { 0pt } else {
    gap + calc.min(calc.max(..names.map(it => measure(it).width)) + 1pt, size.width * 0.4)
  }
  let side = box-side(members.first().tracks, size.width - indent, 0.98em, least: 0.8em)
  let labelled(track) = if track.label.text == "" { boxes(track, side) } else {
    let name = text(0.86em, accent, weight: "semibold", track.label.text)
    box(grid(columns: 2, column-gutter: 0.3em, name, boxes(track, side)))
  }
  let rows = members.enumerate().map(((at, member)) => {
    let tracks = member.tracks.filter(it => it.groups != ()).map(labelled)
    let state = if member.conditions != "" {
      block(above: 0.25em, text(0.86em, soft, style: "italic", words(member.conditions)))
    }
    (
      if names != none { pad(right: gap, names.at(at)) },
      par(leading: 0.3em, tracks.join(h(0.8em, weak: true))) + state,
    )
  })
  grid(columns: (indent, 1fr), row-gutter: 0.5em, ..rows.flatten())
})

#let card(it, breakable: false) = block(
  width: 100%,
  breakable: breakable,
  spacing: gutter,
  radius: 0.6em,
  stroke: 0.7pt + accent,
  inset: (x: 0.75em, y: 0.65em),
  {
    set block(spacing: 0.4em)
    grid(
      columns: (1fr, if it.side.len() > 20 { 30% } else { auto }),
      column-gutter: 0.8em,
      align: (left, right + horizon),
      heading(
        level: 2,
        serif(if it.title.text.len() > 40 { 1.05em } else { 1.55em }, accent, entry(it.title)),
      ),
      caption(words(it.side)),
    )
    if it.summary != "" {
      block(above: 0.15em, text(0.9em, soft, style: "italic", words(it.summary)))
    }
    line(length: 100%, stroke: 0.5pt + accent)
    for section in it.sections { draw(section, card: true) }
    block(above: 0.6em, health(it.members))
  },
)

#context {
  let tallest = room.height - measure(masthead, width: room.width).height - gutter - 1pt
  let heights(size) = data.cards.map(it => measure(text(size, card(it)), width: card-width).height)
  // How many cards to put on the left, so that the columns are most even; none if they overflow.
  let split(size) = {
    let all = heights(size)
    let tall(some) = some.sum(default: 0pt) + gutter * (some.len() - 1)
    let taller(count) = calc.max(tall(all.slice(0, count)), tall(all.slice(count)))
    let best = range(1, all.len() + 1).sorted(key: taller).first()
    if taller(best) <= tallest { best }
  }
  let sizes = if data.cards.len() <= 16 { (9pt, 8.5pt, 8pt, 7.5pt) } else { () }
  let fit = sizes.find(size => split(size) != none)
  let size = if fit == none { 8.5pt } else { fit }
  let turn = if fit != none { split(fit) }
  masthead
  set text(size)
  columns(2, gutter: gutter, for (at, (it, height)) in data.cards.zip(heights(size)).enumerate() {
    if at == turn { colbreak() }
    card(it, breakable: height > tallest)
  })
}
