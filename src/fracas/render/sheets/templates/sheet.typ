// Character sheets, each on a page of its own.

#import "parts.typ": *
#show: pages

#let field(name) = block(
  width: 100%,
  height: 2.6em,
  stroke: (bottom: 0.5pt + soft),
  inset: (bottom: 0.2em),
  align(bottom, caption(name)),
)

#let masthead(sheet) = layout(size => {
  let game = align(right, serif(1.25em, accent, data.game.title))
  let who = if sheet.blank {
    grid(columns: (3fr, ..sheet.particulars.map(_ => 1.3fr)), column-gutter: 1em,
      ..("Name", ..sheet.particulars).map(field))
  } else {
    let width = size.width - measure(game).width - 6.5em.to-absolute()
    let fits(it) = measure(serif(it, sheet.name)).width <= width
    let name-size = (3em, 2.4em, 1.9em).find(fits)
    let name = text(dir: direction(sheet.name), words(sheet.name))
    set align(left)
    stack(
      spacing: 0.2em,
      heading(serif(if name-size == none { 1.45em } else { name-size }, name)),
      text(1.15em, soft, words(sheet.summary)),
    )
  }
  grid(
    columns: (1fr, auto, auto),
    column-gutter: (2em, 0.5em),
    align: horizon,
    who,
    game,
    emblem(3.6em),
  )
  v(0.5em, weak: true)
  double-rule
})

#let spent(sheet) = if sheet.spent.len() > 0 {
  set text(0.86em)
  let gap = box(width: 4.5em, height: 1em, stroke: (bottom: hair))
  let one((name, figures)) = box(text(soft, name) + " " + if sheet.blank { gap } else { figures })
  block(
    above: 0.8em,
    (
      caption(text(1.1em, accent, "Spent")), ..sheet.spent.pairs().map(one),
    ).join(h(1.3em, weak: true)),
  )
}

// Each list gets up to `spare` empty rows. A short column's main list gets enough to even it up.
#let band(columns, spare) = context {
  let gutter = 1.5em.to-absolute()
  let unit = (room.width - gutter * (columns.len() - 1)) / columns.map(it => it.share).sum()
  let drawn(column, extra) = {
    let main = column.sections.sorted(key: it => it.lines).last()
    for it in column.sections {
      let usual = calc.clamp(it.lines - it.rows.len(), 0, spare)
      draw(it, spare: usual + if it == main and it.lines > 0 { extra } else { 0 })
    }
  }
  let extras = (0,) * columns.len()
  if spare > 0 and columns.len() > 1 {
    let heights = columns.map(it => measure(drawn(it, 0), width: unit * it.share).height)
    let tallest = calc.max(..heights)
    if tallest < room.height * 0.8 {
      extras = heights.map(it => calc.floor((tallest - it) / spare-row.to-absolute()))
    }
  }
  block(spacing: 0.95em, grid(
    columns: columns.map(it => unit * it.share),
    column-gutter: gutter,
    ..columns.zip(extras).map(pair => drawn(..pair)),
  ))
}

#let body(sheet, spare) = {
  masthead(sheet)
  if sheet.errors != () {
    block(spacing: 0.9em, stroke: (left: 2pt + accent), inset: (left: 0.7em, y: 0.2em), {
      text(accent, weight: "bold", "Not legal")
      for message in sheet.errors { linebreak() + words(message) }
    })
  }
  for columns in sheet.bands { band(columns, spare) }
  if sheet.notes != "" {
    block(above: 0.95em, width: 100%, {
      title("Notes")
      set par(leading: 0.24em, spacing: 0.24em)
      for line in sheet.notes.split("\n") {
        if line == "" { v(1em) } else {
          block(width: 100%, spacing: 0.24em, text(dir: direction(line), words(line)))
        }
      }
    })
  }
}

// Whatever is left of the page is ruled for more notes.
#let ruled(sheet) = block(height: 1fr, width: 100%, spacing: 0pt, layout(size => {
  let head = if sheet.notes == "" { v(0.95em) + title("Notes") }
  let count = calc.floor((size.height - measure(head).height) / pencil-row.to-absolute() - 0.3)
  if count > 0 {
    head
    grid(columns: 1fr, rows: (pencil-row,) * count, stroke: (bottom: hair), ..(none,) * count)
  }
}))

// Each is a size of type and a number of spare rows. The first that fits one page is taken.
#let fits = ((10pt, 2), (9.5pt, 2), (9.5pt, 1), (9pt, 1), (9pt, 0), (8.5pt, 0), (8pt, 0))

#let whole(sheet) = context {
  let height((size, spare)) = measure(
    width: room.width, text(size, body(sheet, spare) + block(spacing: 0pt) + spent(sheet)),
  ).height
  // Each try is slow with notes that could never fit.
  let fit = if sheet.notes.len() < 10000 { fits.find(it => height(it) < room.height - 1pt) }
  let (size, spare) = if fit == none { (9pt, 1) } else { fit }
  set text(size)
  [#metadata(sheet.name)<first-page>]
  body(sheet, spare)
  ruled(sheet)
  spent(sheet)
}

#data.sheets.map(whole).join(pagebreak())
