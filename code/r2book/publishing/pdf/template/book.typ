// The book as a whole: its pages, headings, running heads and contents.
// Heading levels: 1 part, 2 chapter or appendix, 3 section, 4 and below subsection.
#import "theme.typ": *
#import "blocks.typ": *
#import "practice.typ": *
#import "problems.typ": *
#import "cover.typ": colophon, cover

#let folio = context small-sans(fill: ink, weight: 600, counter(page).display())
#let number-of(head) = if head.numbering != none { (head.numbering)() }
#let numbered-title(head) = if head.numbering != none [#number-of(head)#h(0.7em)] + head.body
#let named(number) = if number != none { (..) => number }

#let book(body, title: "") = {
  set document(title: title, author: "r2book")
  set page(
    width: paper.width * 1mm, height: paper.height * 1mm, numbering: "i", footer: none,
    margin: (x: side, top: paper.top * 1mm, bottom: paper.bottom * 1mm), header-ascent: 32%,
  )
  set text(font: serif-font, size: size, fill: ink, lang: lang, region: region, hyphenate: false)
  set text(top-edge: 0.8em, bottom-edge: -0.2em, overhang: false)
  set par(justify: true, leading: leading, spacing: gap)
  set strong(delta: 200)
  show strong: set text(font: bold-font)
  show math.equation: set text(size: 1.05em)
  set list(marker: (text(fill: blue)[•], text(fill: blue)[–]), indent: 0.4em, body-indent: 0.65em)
  set enum(numbering: n => text(font: sans-font, weight: 600, fill: blue)[#n.], body-indent: 0.6em)
  set list(spacing: leading + 0.25em)
  set enum(spacing: leading + 0.25em)
  show footnote.entry: set par(justify: false)
  show heading: it => it.body
  show heading: set text(size: size, weight: 600)
  show heading: set par(justify: false)
  body
}

#let running-head(title, opening, sections) = context {
  if locate(opening).page() == here().page() { return }
  let so-far(marks) = query(marks).filter(mark => mark.location().page() <= here().page())
  let begun = so-far(sections)
  let on-worksheet = so-far(selector(<worksheet>).after(opening)) != ()
  let verso = calc.even(counter(page).get().first())
  let name = if verso or begun == () { title } else if on-worksheet { words.worksheet } else {
    numbered-title(begun.last())
  }
  set par(justify: false)
  let (columns, cells) = ((auto, 1fr), (folio, align(right, small-sans(name))))
  if not verso { (columns, cells) = ((1fr, auto), (small-sans(name), folio)) }
  block(inset: (bottom: 0.5em), stroke: (bottom: 0.4pt + hairline),
    grid(columns: columns, column-gutter: 1em, ..cells))
}

// A chapter, an appendix or a piece of front matter. `sections` labels its section headings.
#let chapter(title, body, eyebrow: none, number: none, labels: (), sections: <none>, listed: true) = {
  let short = if number == none { title } else [#eyebrow#h(0.7em)#title]
  set page(
    header: running-head(short, labels.first(), sections),
    footer: context if locate(labels.first()).page() == here().page() { align(center, folio) },
  )
  block(width: 100%, inset: (top: 2.2em, bottom: 1.3em), below: 2.2em, stroke: (bottom: 1.2pt + navy), {
    anchors(labels)
    if eyebrow != none { block(below: 1.6 * gap, title-sans(eyebrow, fill: orange, scale: 1.25)) }
    show heading: set text(font: display-font, fill: navy, size: if han { 2.2 } else { 2.5 } * size)
    set par(leading: 0.3em)
    heading(level: 2, numbering: named(number), outlined: listed, bookmarked: true, title)
  })
  body
}

#let section(title, depth: 1, number: none, labels: (), sections: <none>, listed: true) = {
  let scale = (1.32, 1.08).at(depth - 1, default: 1)
  block(sticky: true, breakable: false, above: 1.65 * scale * gap, below: 0.9 * gap, {
    anchors(labels)
    show heading: set text(font: sans-font, fill: navy, size: scale * size)
    set par(leading: 0.35em)
    let head = heading(
      level: depth + 2, numbering: named(number), outlined: listed and number != none, bookmarked: true, title,
    )
    if depth == 1 { head = [#head#sections] }
    if number == none { head } else {
      grid(columns: 2, column-gutter: 0.9em, title-sans(number, fill: blue, scale: scale), head)
    }
  })
}

#let key-section(title, eyebrow: none, to: none) = section(
  title, number: if eyebrow != none { link(to, eyebrow) }, sections: <key-section>, listed: false,
)

#let contents-line(head, indent: 0em, width: 2em, leader: none) = {
  set par(justify: false)
  link(head.location(), grid(
    columns: (indent, width, 1fr, 2.4em), align: (left, left, left, right + bottom),
    none, text(fill: blue, number-of(head)), [#head.body#box(width: 1fr, leader)],
    page-number(head.location()),
  ))
}

#let part(title, eyebrow: none, chapters: ()) = page(header: none, footer: none, {
  v(20%)
  if eyebrow != none { block(below: 1.4em, title-sans(eyebrow, fill: orange, scale: 1.6)) }
  show heading: set text(font: display-font, fill: navy, size: if han { 2.8 } else { 3.2 } * size)
  block(width: 100%, inset: (bottom: 1.8em), below: 2.2em, stroke: (bottom: 3pt + navy),
    heading(level: 1, numbering: named(eyebrow), title))
  set text(font: sans-font, size: 1.15em)
  context for opening in chapters {
    let head = query(selector(heading).after(opening)).first()
    block(spacing: 1em, contents-line(head, width: if head.numbering == none { 0em } else { 2em }))
  }
})

#let contents() = chapter(words.contents, labels: (<contents>,), listed: false, context {
  set text(font: sans-font)
  set par(leading: 0.3em)
  let dots = pad(left: 0.5em, repeat(text(fill: hairline.darken(20%))[.], gap: 0.35em))
  for head in query(heading.where(outlined: true)) {
    let numbered = head.numbering != none
    if head.level == 1 {
      block(sticky: true, above: 2.2em, below: 0.9em, link(
        head.location(), title-sans(fill: orange, scale: 1.12, numbered-title(head)),
      ))
    } else if head.level == 2 {
      set text(weight: 600, fill: navy)
      block(sticky: numbered, above: if numbered { 1.25em } else { 0.7em }, below: 0.6em,
        contents-line(head, width: if numbered { 2em } else { 0em }))
    } else {
      set text(size: 0.95em)
      block(spacing: 0.5em, contents-line(head, indent: 2.1em, width: 2.9em, leader: dots))
    }
  }
})

#let main-matter(body) = {
  pagebreak(weak: true, to: "odd")
  set page(numbering: "1")
  counter(page).update(1)
  body
}
