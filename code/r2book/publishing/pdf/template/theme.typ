// Colours, fonts and the sizes that follow from the paper.
#let settings = json("/settings.json")
#let words = settings.words
#let han = settings.script == "han"
#let (lang, ..subtags) = settings.tag.split("-")
#let region = subtags.find(subtag => subtag.len() == 2)

// Every pair that must be told apart also differs in lightness or in weight, for greyscale.
#let ink = rgb("#1b1f24")
#let muted = rgb("#59626d")
#let navy = rgb("#12304f")
#let blue = rgb("#0b5c9c")
#let orange = rgb("#b44d00")
#let green = rgb("#17694d")
#let hairline = rgb("#c3cad2")
#let panel = rgb("#f3f5f7")

// In Chinese, quotation marks, dashes and ellipses come from the Chinese font.
#let latin(name) = if han { (name: name, covers: "latin-in-cjk") } else { name }
#let serif-font = (latin("Source Serif 4"), "Noto Serif SC", "Source Serif 4")
#let bold-font = (latin("Source Serif 4"), "IBM Plex Sans SC", "Source Serif 4")
#let sans-font = (latin("Source Sans 3"), "IBM Plex Sans SC", "Source Sans 3")
#let display-font = if han { sans-font } else { ("Source Serif 4 Display", ..bold-font) }
#let code-font = ("Source Code Pro", "IBM Plex Sans SC")

#let paper = settings.paper
#let size = paper.type_size * 1pt
#let side = paper.side * 1mm
#let text-width = paper.width * 1mm - 2 * side
#let text-height = (paper.height - paper.top - paper.bottom) * 1mm

// Vietnamese stacks its accents and hanzi fill their square, so both want open lines.
#let leading = if han { 0.72em } else { 0.5em }
#let gap = if han { 1.35 * size } else { 1.15 * size }

#let small-sans(body, fill: muted, weight: 400) = text(
  font: sans-font, size: 0.86 * size, fill: fill, weight: weight, body,
)
#let title-sans(body, fill: navy, scale: 1) = text(
  font: sans-font, size: scale * size, fill: fill, weight: 600, body,
)

#let anchors(labels) = for name in labels [#metadata(none)#name]
#let page-number(target) = context {
  let spot = locate(target)
  numbering(spot.page-numbering(), ..counter(page).at(spot))
}
#let on-page(message, target) = message.split("{page}").join(page-number(target))
