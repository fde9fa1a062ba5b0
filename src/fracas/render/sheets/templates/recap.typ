// An evening's recap: a list of lines under each heading.

#import "parts.typ": *
#show: pages
#set text(11pt)
#set par(leading: 0.4em)

#block(below: 1.2em, {
  grid(
    columns: (1fr, auto),
    align: horizon,
    heading(serif(1.7em, words(data.name))), emblem(2.3em),
  )
  v(0.3em, weak: true)
  double-rule
})

#for section in data.sections {
  v(0.8em)
  title(section.title)
  list(spacing: 0.6em, ..section.lines.map(words))
}
