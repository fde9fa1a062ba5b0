// What sheets and cards are both drawn with. Sizes are in em, so that a page can shrink to fit.

#let data = json(bytes(sys.inputs.data))
#let accent = rgb(data.game.colour)
#let ink = luma(25)
#let soft = luma(95)
#let hair = 0.4pt + luma(185)
#let pencil-row = 1.75em
#let spare-row = 1.5em
#let margin = (x: 12mm, top: 11mm, bottom: 15mm)
#let paper = (
  A4: (width: 210mm, height: 297mm), Letter: (width: 8.5in, height: 11in),
).at(data.paper)
#let room = (width: paper.width - 2 * margin.x, height: paper.height - margin.top - margin.bottom)

#let serif = text.with(font: ("Source Serif Pro", "Source Sans Pro"), weight: "bold")
#let caption(body) = text(0.74em, soft, weight: "semibold", tracking: 0.03em, upper(body))
#let star = text(accent, weight: "bold", font: "Source Sans Pro", "*")

// Users' text. A word too wide for a narrow column may break anywhere, if it has to.
#let words(string) = {
  let at = 0
  for found in string.matches(regex("[^\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]{9,}")) {
    string.slice(at, found.start)
    at = found.end
    let loose = found.text.clusters().join(sym.zws)
    context if measure(found.text).width < 7.5em.to-absolute() { found.text }
      else if found.text.clusters().len() <= 24 { box(loose) }
      else { loose }
  }
  string.slice(at)
}

#let right-to-left = regex("^\\P{L}*[\\p{Arabic}\\p{Hebrew}]")
#let direction(string) = if string.contains(right-to-left) { rtl } else { ltr }

// A figure's mark hangs outside it, so that figures line up.
#let entry(cell, hanging: false) = {
  words(cell.text)
  if cell.mark {
    sym.wj + if hanging { box(width: 0pt, align(left, box(width: 1em, star))) } else { star }
  }
  if cell.note != "" {
    " " + text(0.86em, soft, weight: "regular", style: "italic", words(cell.note))
  }
}

#let fitted(body, width) = text(calc.min(1, width / calc.max(1pt, measure(body).width)) * 1em, body)

#let emblem(size) = image(width: size, alt: data.game.title, bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill='none' stroke='"
    + accent.to-hex() + "' stroke-width='1.1' stroke-linejoin='round' stroke-linecap='round' d='"
    + data.game.emblem + "'/></svg>",
))

#let double-rule = stack(
  spacing: 1.8pt,
  line(length: 100%, stroke: 1.3pt + accent),
  line(length: 100%, stroke: 0.4pt + accent),
)

#let title(name) = if name != "" {
  block(sticky: true, below: 0.3em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.5em,
    align: horizon,
    heading(level: 2, serif(1.3em, accent, name)),
    line(length: 100%, stroke: 0.5pt + accent),
  ))
}

#let group-gap = 0.36em

#let boxes(track, side) = {
  let one(it) = box(width: side, height: side, stroke: 0.45pt + luma(85), {
    if it.ticked {
      place(line(start: (0%, 100%), end: (100%, 0%), stroke: 0.9pt + ink))
    } else if side >= 1em {
      place(center + horizon, text(0.53em, luma(120), it.number))
    }
  })
  set par(leading: 0.3em)
  track.groups.map(
    group => box(pdf.artifact(stack(dir: ltr, ..group.map(one)))),
  ).join(h(group-gap, weak: true))
  if track.remark != "" { " " + text(0.86em, soft, style: "italic", track.remark) }
}

// Boxes shrink a little, if that keeps the longest of these tracks on one line.
#let box-side(tracks, width, usual, least: 1em) = {
  let groups = tracks.map(it => it.groups).sorted(key: it => it.flatten().len()).last()
  let gaps = group-gap * groups.len()
  let side = (width / 1em.to-absolute() * 1em - gaps) / calc.max(1, groups.flatten().len())
  if side < least { usual } else { calc.min(side, usual) }
}

#let tiles(section, large: false, framed: true) = layout(size => {
  let (names, cells) = (section.columns, section.rows.first())
  let gap = (if large { 0.6em } else if framed { 0.35em } else { 0em }).to-absolute()
  let most = calc.max(1, calc.floor((size.width + gap) / (3.9em.to-absolute() + gap)))
  let across = calc.ceil(names.len() / calc.ceil(names.len() / most))
  let width = (size.width + gap) / across - gap
  let inner = width - 0.3em.to-absolute()
  let name-of(name) = {
    set par(leading: 0.05em)
    if large { caption(text(accent, words(name))) } else { text(0.8em, soft, words(name)) }
  }
  let name-height = calc.max(..names.map(name => measure(name-of(name), width: inner).height))
  let figure-size = if large { 2.1em } else if framed { 1.5em } else { 1.4em }
  let tile(name, cell) = block(
    width: width,
    breakable: false,
    radius: if large { 0.7em } else { 0.35em },
    stroke: if large { 0.9pt + accent } else if framed { 0.5pt + luma(140) },
    inset: (x: 0.15em, y: if large { 0.4em } else if framed { 0.25em } else { 0em }),
    align(center, stack(
      block(height: figure-size * 1.05, align(horizon, fitted({
        serif(figure-size, cell.text)
        if cell.mark {
          box(width: 0pt, move(dy: -figure-size / 4, align(left, box(width: 1em, star))))
        }
        if cell.note != "" { h(0.7em) + text(0.9em, soft, cell.note) }
      }, inner))),
      block(height: name-height, align(horizon, name-of(name))),
    )),
  )
  grid(columns: across, gutter: gap, ..names.zip(cells).map(pair => tile(..pair)))
})

#let rows-table(section, spare, pad, gap) = layout(size => {
  let (figures, tracks) = (section.figures, section.tracks)
  let ruled = section.form == "grid"
  let gap = if ruled { 0.15em } else if tracks != () { gap + 0.1em } else { gap }
  let head = section.columns.map(caption)
  let rows = section.rows.map(row => row.enumerate().map(((at, cell)) => {
    let body = entry(cell, hanging: figures.at(at))
    if at == 0 { text(weight: "semibold", body) }
      else if section.columns.at(at) == "" { text(0.86em, soft, body) }
      else { body }
  }))
  let needs = range(head.len()).map(at => {
    calc.max(..(head, ..rows).map(row => measure(row.at(at)).width)) + 2.1 * gap.to-absolute()
  })
  let unwritten(row) = row.zip(figures).all(((cell, figure)) => not figure or cell.text == "")
  let blank = figures.contains(true) and section.rows.all(unwritten)
  let named = section.rows.any(row => row.first().text != "")
  if blank and not named { needs.at(0) = size.width / 4 }
  if blank and tracks != () { needs = needs.map(it => calc.max(it, 3.4em.to-absolute())) }
  let track-room = if tracks == () { 0pt } else { calc.min(size.width / 2, 31.5em.to-absolute()) }
  let left-over = size.width - track-room - needs.sum()
  let shares = figures.map(it => if it { 1 } else { 2 })
  let columns = if ruled { (calc.min(needs.first(), size.width / 5), ..(1fr,) * (head.len() - 1)) }
    else if tracks != () { needs }
    else { needs.zip(shares).map(((need, share)) => need + left-over * share / shares.sum()) }
  if left-over < 0pt and not ruled {
    // Figures keep their width, and words share the rest.
    let words-need = needs.zip(figures).map(((need, figure)) => if figure { 0pt } else { need })
    let weights = words-need.map(need => calc.sqrt(calc.min(need, size.width).pt()))
    let rest = words-need.sum() + left-over
    let cramped = rest < 8em.to-absolute() * figures.filter(it => not it).len()
    columns = if cramped { (auto,) * head.len() }
      else { needs.zip(figures, weights).map(((need, figure, weight)) => {
        if figure { need } else { rest * weight / weights.sum() }
      }) }
  }
  if ruled {
    let width = (size.width - columns.first()) / (head.len() - 1) - 2 * gap.to-absolute()
    rows = rows.map(((name, ..cells)) => (name, ..cells.map(cell => fitted(cell, width))))
  }
  if tracks != () {
    (columns, head) = (columns + (1fr,), head + (none,))
    let side = box-side(tracks, track-room + calc.max(0pt, left-over) - gap.to-absolute(), 1.2em)
    rows = rows.zip(tracks).map(((row, track)) => row + (boxes(track, side),))
  }
  let strut = box(
    height: if blank and section.lines == 0 { pencil-row } else { spare-row } - 2 * pad,
  )
  rows = rows.zip(section.rows).map(((row, cells)) => {
    if figures.last() and unwritten(cells) { row.at(figures.len() - 1) = strut }
    row
  })
  rows += ((strut, ..(none,) * (head.len() - 1)),) * spare
  let last = head.len() - 1
  table(
    columns: columns,
    inset: (x, y) => (
      left: if x == 0 { 0pt } else { gap },
      right: if x == last and not figures.at(x, default: false) { 0pt } else { gap },
      y: pad,
    ),
    align: (x, y) => {
      let across = if figures.at(x, default: false) { center } else { left }
      across + if y == 0 { bottom } else { horizon }
    },
    stroke: (x, y) => (
      bottom: hair,
      left: if y > 0 and (ruled or blank) and figures.at(x, default: false) { hair },
    ),
    table.header(..head),
    ..rows.flatten(),
  )
})

#let entries(section, spare, pad, ruled: true) = {
  let lines = section.rows.map(row => {
    if row.all(cell => cell.text == "") { return box(height: pencil-row - 2 * pad) }
    text(weight: if row.len() > 1 { "semibold" } else { "regular" }, entry(row.first()))
    for cell in row.slice(1) { h(0.5em, weak: true) + entry(cell) }
  })
  grid(
    columns: 1fr,
    inset: (y: if ruled { pad } else { 0.1em }),
    stroke: if ruled { (bottom: hair) },
    ..lines,
    ..(box(height: spare-row - 2 * pad),) * spare,
  )
}

// The first track is the main one. The others share a line under it.
#let lone-tracks(tracks) = layout(size => {
  let name(track) = text(weight: "semibold", entry(track.label))
  let (first, ..others) = tracks
  let rest = others.filter(it => it.groups != ())
  let side = box-side(
    (first,), size.width - measure(name(first)).width - 0.8em.to-absolute(), 1.3em,
  )
  grid(
    columns: (auto, 1fr),
    column-gutter: 0.8em,
    row-gutter: 0.5em,
    pad(top: 0.1em, name(first)),
    boxes(first, side),
    ..if rest != () {(
      pad(top: 0.1em, name(rest.first())),
      grid(
        columns: 2 * rest.len() - 1,
        column-gutter: (2em, 0.8em) * rest.len(),
        align: horizon,
        ..rest.map(it => (name(it), boxes(it, side))).flatten().slice(1),
      ),
    )},
  )
})

// `spare` is how many empty rows to leave under a list. A `card` is set closer than a sheet.
#let draw(section, spare: 0, card: false) = {
  let pad = if card { 0.14em } else { 0.24em }
  if section.rows == () and section.tracks == () and spare == 0 { return }
  block(width: 100%, spacing: if card { 0.4em } else { 0.95em }, {
    set block(spacing: 0pt)
    title(section.title)
    if section.form in ("scores", "figures") {
      tiles(section, large: section.form == "scores", framed: not card)
    } else if section.form == "entries" {
      entries(section, spare, pad, ruled: not card)
    } else if section.rows == () and section.tracks != () {
      lone-tracks(section.tracks)
    } else {
      rows-table(section, spare, pad, if card { 0.35em } else { 0.45em })
    }
  })
}

// Sheets are handed out, so each that begins with a `<first-page>` counts its own pages.
#let leaf() = {
  let now = here().page()
  let starts = query(<first-page>).map(it => (name: it.value, page: it.location().page()))
  let own = starts.rev().find(it => it.page <= now)
  let next = starts.find(it => it.page > now)
  let (name, first) = if own == none { (data.name, 1) } else { (own.name, own.page) }
  let last = if next == none { counter(page).final().first() } else { next.page - 1 }
  (name, now - first + 1, last - first + 1)
}

#let pages(body) = {
  set document(
    title: if data.name == "" { data.game.title } else { data.name },
    keywords: data.maker,
    date: none,
  )
  set text(
    9pt,
    ink,
    font: "Source Sans Pro",
    top-edge: 0.78em,
    bottom-edge: -0.24em,
    number-type: "lining",
    overhang: false,
  )
  set par(leading: 0.16em, spacing: 0.5em)
  // Undoes Typst's enlargement, since ours give their own sizes.
  show heading: it => text(1em / (1.4, 1.2).at(it.level - 1), it.body)
  set page(..paper, margin: margin, footer-descent: 2.5mm, footer: context {
    set text(7pt, soft)
    let (name, number, total) = leaf()
    if data.marked [#star #data.legend.]
    h(1fr)
    if number > 1 and name.clusters().len() in range(1, 25) [#name · ]
    [#data.game.title · Fracas]
    if total > 1 [ · page #number of #total]
  })
  body
}
