// A chapter's slides. Each is one page, and its type shrinks until it fits.
#import "theme.typ": *
#import "blocks.typ": anchors, boxed, comment, data-table, defined, inline-code, keyword, literal, numeral, quotation, separator, table-caption
#import "cover.typ": artwork

// A `{slide}` that does not fit at this share of the full size fails the build.
#let smallest = 0.72
#let accents = (mistake: orange, answer: green)

#let term(body) = text(weight: 600, body)
#let rubric(body) = block(text(weight: 600, fill: navy, body))
#let callout(title, body, kind: none) = rubric(title) + body
#let definition(head, body) = rubric(head) + body
#let picture(body, full: false) = align(center, { set image(height: 8em); body })
#let own-picture(body, ..) = align(center, { set image(width: 100%, height: 8em, fit: "contain"); body })
#let numbered-figure(body, caption, ..) = body + caption

// Something that cannot wrap, shrunk if it is wider than its place.
#let narrowed(body) = layout(space => {
  let width = measure(body).width
  set text(size: space.width / width * 0.99em) if width > space.width
  body
})

#let formula(body) = block(
  width: 100%, fill: rgb("#edf4fa"), radius: 6pt, inset: (x: 0.6em, y: 0.65em),
  text(size: 1.2em, narrowed(body)),
)

#let listing(body, columns, largest, ..style) = block(width: 100%, inset: 0.55em, ..style, layout(space => {
  set text(font: code-font, size: calc.min(largest * text.size, space.width / (0.6 * columns + 0.1)))
  set text(cjk-latin-spacing: none)
  set par(leading: 0.3em, linebreaks: "simple")
  par(body)
}))
#let code(body, columns: 0, lines: 0) = listing(body, columns, 0.86, fill: panel, radius: 6pt)
#let output(body, columns: 0, lines: 0) = listing(body, columns, 0.95, stroke: (left: 3pt + hairline))

#let ruled-table(head: (), aligns: (), ..cells) = align(center, {
  set text(size: 0.92em, number-width: "tabular")
  set par(leading: 0.3em)
  table(
    columns: aligns.len(), align: aligns.map(side => side + horizon), inset: (x: 0.7em, y: 0.36em),
    stroke: (_, y) => if y > 1 { (top: 0.6pt + hairline) },
    table.header(..head.map(text.with(weight: 600, fill: navy)), table.hline(stroke: 1.5pt + navy)),
    ..cells.pos(),
    table.hline(stroke: 1.5pt + navy),
  )
})

#let asking(body) = block(below: 0.8em, body)
#let asked(body) = text(fill: muted, size: 0.9em, body)
#let option(body, letter: "", correct: false) = block(
  width: 100%, radius: 6pt, inset: (x: 0.6em, y: 0.42em), above: if correct { 1em } else { 0.45em },
  fill: if correct { rgb("#e3f3ec") } else { panel }, stroke: if correct { 2pt + green },
  grid(columns: (1.5em, 1fr), text(weight: 600, fill: if correct { green } else { blue }, letter), body),
)

// The body in the largest type at which it fits a box.
#let fitted(body, width, height, largest: 1, strict: false, name: "") = {
  let sized(factor) = block(width: width, { set text(size: factor * size); body })
  let factor = largest
  while measure(sized(factor)).height > height { factor *= 0.94 }
  assert(not strict or factor >= smallest, message: "shorten or split the slide: " + name)
  sized(factor)
}

// A cell's tables shrink on their own, so that the words beside them need not.
#let data-table = data-table.with(padding: 0.16em)
#let output-tables(first, rest) = layout(space => {
  set align(center)
  set par(leading: 0.2em, spacing: 0.3em)
  set block(spacing: 0.4em)
  let body = if rest == [] { first } else { grid(columns: (1fr, 1fr), column-gutter: 1em, first, rest) }
  fitted(body, space.width, 13 * text.size, largest: 0.9)
})

// A title on one line, unless that needs type under `least` times the usual size.
#let headline(title, least, most) = {
  let one-line = 0.99 * text-width / calc.max(measure(title).width, 1pt)
  fitted(title, text-width, 2.5 * least * size, largest: calc.clamp(one-line, least, most))
}

// A picture with its words beside it or under it, whichever leaves the picture larger.
#let illustrated(picture, body, space, fit) = {
  let natural = measure(picture)
  let zoom(width, height) = calc.min(width / natural.width, height / natural.height)
  let drawn(factor) = { set image(width: factor * natural.width); picture }
  let gutter = 0.7 * size
  let under = block(width: space.width, text(size: 0.8 * size, body))
  let above = zoom(space.width, space.height - measure(under).height - gutter)
  let beside = zoom(0.72 * space.width, space.height)
  if above >= beside { return stack(spacing: gutter, align(center, drawn(above)), under) }
  let column = space.width - beside * natural.width - gutter
  grid(columns: 2, column-gutter: gutter, align: horizon, drawn(beside), fit(column, largest: 0.82))
}

// A table with its words beside it if it is narrow, and otherwise under it.
#let tabulated(table, body, width) = context {
  if measure(table).width > 0.54 * width { return table + body }
  grid(columns: (auto, 1fr), column-gutter: 1.3em, align: horizon, table, body)
}

#let slide(title, body, kind: "", place: none, name: "", strict: false, picture: none, table: none) = {
  let accent = accents.at(kind, default: navy)
  let foot = context grid(
    columns: (1fr, auto, 3em), align: (left, right, right),
    state("chapter").get(), place, counter(page).display(),
  )
  page(footer: text(size: 13pt, fill: muted, foot), grid(
    columns: 100%, rows: (auto, 1fr), row-gutter: 0.6 * size,
    block(width: 100%, inset: (bottom: 0.45 * size), stroke: (bottom: 2pt + accent), {
      set text(fill: accent)
      set par(leading: 0.25em)
      context headline(heading(title), 0.9, 1.15)
    }),
    layout(space => {
      let body = if table == none { body } else { tabulated(table, body, space.width) }
      let fit(width, ..limits) = fitted(body, width, space.height, strict: strict, name: name, ..limits)
      let whole = if picture != none { illustrated(picture, body, space, fit) } else {
        fit(space.width, largest: if kind == "opening" { 1.15 } else { 1 })
      }
      // Spare room goes mostly under the body.
      block(height: space.height, stack(1fr, whole, 2fr))
    }),
  ))
}

#let deck(book, chapter, title, slides, fields: (), name: "") = {
  set document(title: name, author: "r2book")
  let (width, height) = (paper.width * 1mm, paper.height * 1mm)
  set page(width: width, height: height, margin: (x: side, top: paper.top * 1mm, bottom: paper.bottom * 1mm))
  set page(footer-descent: 42%)
  set text(font: sans-font, size: size, fill: ink, lang: lang, region: region, hyphenate: false)
  set text(top-edge: 0.8em, bottom-edge: -0.2em, overhang: false)
  set par(leading: if han { 0.5em } else { 0.38em }, spacing: 0.95em)
  set strong(delta: 200)
  show strong: set text(fill: navy)
  set list(marker: (text(fill: blue)[•], text(fill: blue)[–]), body-indent: 0.6em, spacing: 0.9em)
  set enum(numbering: n => text(weight: 600, fill: blue)[#n.], body-indent: 0.6em, spacing: 0.9em)
  show math.equation.where(block: false): box
  show heading: it => it.body
  show heading: set text(size: 1em / 1.4, weight: 600)

  let art = place(top + left, dx: 0.58 * width, artwork(0.42 * width, 1.5 * height))
  page(fill: navy, background: art, context {
    set text(fill: white)
    state("chapter").update([#chapter#h(0.8em)#title])
    place(top, dy: 0.5 * size, text(fill: rgb("#bcd8f0"), size: 0.85 * size, book))
    place(top, dy: 0.24 * height, {
      block(text(fill: rgb("#f5a04a"), weight: 600, size: 1.2 * size, chapter))
      set par(leading: 0.3em)
      headline(text(font: display-font, weight: 600, title), 1.4, 2)
    })
    place(bottom, fitted(fields.join(linebreak()), 0.5 * width, 0.26 * height, largest: 0.85))
  })
  slides
}
