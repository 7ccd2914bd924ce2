// What a page is made of: code, formulas, figures, tables, boxes and lists of terms.
#import "theme.typ": *

#let inline-code(body) = text(font: code-font, size: 0.9em, spacing: 65%, body)
#let term(body) = text(font: bold-font, weight: 600, body)
#let cross-link(body, to: none) = link(to, text(fill: blue, body))
#let lead-in(body) = block(sticky: true, width: 100%, body + parbreak())
#let rubric(body) = block(sticky: true, above: 1.3 * gap, below: 0.8 * gap, title-sans(body))

#let quotation(body) = pad(left: 1.2em, block(inset: (left: 1em, y: 0.2em), stroke: (left: 1pt + blue), body))
#let separator() = align(center, line(length: 20%, stroke: 0.5pt + hairline))

// A block stays on one page unless it is taller than this share of the page.
#let kept-whole(share, body, ..style) = context {
  let height = measure(body, width: text-width).height
  block(width: 100%, breakable: height > share * text-height, ..style, body)
}

#let keyword = text.with(fill: blue, weight: 600)
#let defined = text.with(weight: 600)
#let literal = text.with(fill: green)
#let numeral = text.with(fill: orange)
#let comment = text.with(fill: muted)

// The type shrinks, if it must, until the widest line fits.
#let fitted-lines(columns, body) = layout(space => {
  let fitting = space.width / (0.6 * columns + 0.1)
  set text(font: code-font, size: calc.min(0.82 * size, fitting), cjk-latin-spacing: none)
  set text(top-edge: 0.8em, bottom-edge: -0.2em, overhang: false)
  set par(justify: false, leading: 0.38em, linebreaks: "simple")
  par(body)
})

#let code(body, columns: 0, lines: 0, sticky: false) = block(
  width: 100%, fill: panel, radius: 2pt, inset: (x: 0.8em, y: 0.75em),
  breakable: lines > 12, sticky: sticky and lines <= 12,
  fitted-lines(columns, body),
)

#let output(body, columns: 0, lines: 0, failed: false) = pad(left: 0.75pt, block(
  width: 100%, inset: (left: 0.8em - 0.75pt, y: 0.2em), breakable: lines > 12,
  stroke: (left: 1.5pt + if failed { orange } else { hairline }),
  {
    let caption = if failed { words.message } else { words.output }
    block(sticky: true, below: 0.45em, text(font: sans-font, size: 0.72em, fill: muted, caption))
    fitted-lines(columns, body)
  },
))

// Kept whole, since a figure that floats would come between the two halves of a broken cell.
#let cell(body) = kept-whole(0.9, { set block(spacing: 0.5em); body })

#let boxed(body) = box(stroke: 0.5pt, inset: 0.35em, baseline: 0.35em, $display(body)$)
#let formula(body) = layout(space => {
  let width = measure(body).width
  set text(size: space.width / width * 0.99em) if width > space.width
  body
})

// Plots are drawn with 11 pt labels, and scaled so that those match the captions.
#let picture(body, full: false) = layout(space => {
  let natural = measure(body).width * (size / 12.5pt)
  set image(width: if full { calc.min(36 * size, space.width) } else { calc.min(natural, space.width) })
  align(center, body)
})

// An author's picture: as large as they asked, or else as it is, within half a page.
// An icon stays in its line.
#let own-picture(body, width: auto) = context {
  let natural = measure(body)
  if width == auto and natural.height <= 32pt {
    return box({ set image(width: calc.min(0.75 * natural.width, text-width)); body }, baseline: 20%)
  }
  layout(space => {
    let (wanted, tallest) = if width == auto { (natural.width * 0.75, 0.5) } else { (width * text-width, 0.8) }
    set image(width: calc.min(wanted, space.width, tallest * text-height * (natural.width / natural.height)))
    align(center, body)
  })
}

#let numbered-figure(body, caption, number: none, labels: (), floats: false) = {
  let whole = block(breakable: false, width: 100%, above: 1.3 * gap, below: 1.5 * gap, {
    anchors(labels)
    block(width: 100%, below: 0.7em, body)
    set text(font: sans-font, size: 0.9em)
    set par(leading: 0.85 * leading)
    let name = if number != none { title-sans(number, fill: blue, scale: 0.9) + h(0.7em) }
    align(center, block(inset: (x: 1.5em), align(left, par(name + caption))))
  })
  if floats { place(auto, float: true, clearance: 1.8 * gap, whole) } else { whole }
}

#let table-caption(body) = block(sticky: true, width: 100%, above: 1.2 * gap, align(center, emph(body)))

#let ruled-table(head: (), aligns: (), ..cells) = kept-whole(
  0.35, above: 1.2 * gap, below: 1.3 * gap,
  {
    set align(center)
    set text(size: 0.92em)
    set par(justify: false, leading: 0.8 * leading)
    // A long table is set tighter, so that the formula sheet keeps to one page.
    let padding = if cells.pos().len() > 24 * aligns.len() { 0.28em } else { 0.52em }
    table(
      columns: aligns.len(), align: aligns.map(side => side + horizon), inset: (x: 0.7em, y: padding),
      stroke: (_, y) => if y > 1 { (top: 0.3pt + hairline) },
      table.header(
        table.hline(stroke: 0.9pt + navy),
        ..head.map(text.with(font: sans-font, weight: 600, fill: navy)),
        table.hline(stroke: 0.5pt + navy),
      ),
      ..cells.pos().map(table.cell.with(breakable: false)),
      table.hline(stroke: 0.9pt + navy),
    )
  },
)

#let output-tables(first, rest) = {
  block(sticky: true, below: 0.45em, text(font: sans-font, size: 0.72em, fill: muted, words.output))
  set text(font: sans-font, size: 0.86em)
  set par(justify: false, leading: 0.5em, spacing: 0.6em)
  set block(spacing: 1.1em)
  first + rest
}

// A cell's table. Each of its cells is an alignment and a body. The columns that do not fit go on
// in another table below, which repeats the first `stubs` of them.
#let data-table(rows: (), heads: 0, stubs: 0, padding: 0.35em) = layout(space => {
  set text(number-width: "tabular")
  show strong: it => text(font: sans-font, weight: 600, fill: navy, it.body)
  let styled(x, y, body) = if y < heads or x < stubs { text(weight: 600, fill: navy, body) } else { body }
  let cells = rows.enumerate().map(((y, row)) => row.enumerate().map(((x, (side, body))) => (side, styled(x, y, body))))
  let widths = range(rows.first().len()).map(x => {
    let widest = calc.max(..cells.map(row => measure(row.at(x).last()).width))
    calc.min(widest + 1.05 * text.size, 0.45 * space.width)
  })
  let kept = if widths.slice(0, stubs).sum(default: 0pt) < 0.55 * space.width { stubs } else { 0 }
  let parts = (range(kept),)
  for x in range(kept, widths.len()) {
    if (parts.last() + (x,)).map(n => widths.at(n)).sum() > space.width { parts.push(range(kept)) }
    parts.last().push(x)
  }
  for part in parts {
    let line(row) = part.map(x => table.cell(align: row.at(x).first(), breakable: false, row.at(x).last()))
    block(breakable: rows.len() > 15, table(
      columns: part.map(x => widths.at(x)), inset: (x: 0.5em, y: padding),
      stroke: (_, y) => (top: if y in (0, heads) { 0.07em + navy } else if y > heads { 0.03em + hairline }),
      ..if heads > 0 { (table.header(..cells.slice(0, heads).map(line).flatten()),) },
      ..cells.slice(heads).map(line).flatten(),
      table.hline(stroke: 0.07em + navy),
    ))
  }
})

#let callout(title, body, kind: "note") = {
  let (colour, tint) = (
    goals: (blue, rgb("#edf4fa")),
    mistake: (orange, rgb("#fdf4ec")),
    tip: (green, none),
    warning: (orange, rgb("#fdf4ec")),
  ).at(kind, default: (navy, none))
  let frame = (
    goals: none, mistake: (left: 3pt + colour),
  ).at(kind, default: 0.6pt + hairline)
  kept-whole(0.5, inset: (left: if kind == "mistake" { 1.5pt } else { 0pt }), block(
    width: 100%, fill: tint, stroke: frame, inset: (x: 1.1em, y: 1em),
    {
      set text(size: 0.96em)
      set par(spacing: 0.8 * gap)
      block(sticky: true, below: 0.75 * gap, par(justify: false, title-sans(title, fill: colour)))
      body
    },
  ))
}

#let definition(head, body) = {
  block(sticky: true, below: leading, par(justify: false, text(font: bold-font, weight: 600, head)))
  block(above: 0pt, inset: (left: 1.2em), { set par(justify: false, spacing: leading); body })
}

#let glossary-entry(head, translations, body) = block(breakable: false, below: 0.95 * gap, {
  set par(justify: false, spacing: 0.75 * leading, leading: 0.75 * leading)
  set text(size: 0.9em)
  par(title-sans(head, scale: 0.97))
  par(small-sans(translations))
  body
})
#let glossary(body) = if paper.width < 170 { body } else { columns(2, gutter: 1.8em, body) }
