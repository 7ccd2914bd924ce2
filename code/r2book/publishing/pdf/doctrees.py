"""A page's doctree made ready for print."""

from docutils import nodes
from myst_parser.sphinx_ext.myst_refs import MystReferenceResolver
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import ReferencesResolver

from r2book.publishing.directives import with_class
from r2book.publishing.directives.slide import remove_slides
from r2book.publishing.transforms.references import NumberedReferences


def _may_float(figure: nodes.Element) -> bool:
    """A figure may move if it is in no box, under no code and not in the page's opening."""
    cell = figure.parent.parent
    whole = cell if cell.get("hide_mode") == "input" else figure
    return isinstance(whole.parent, nodes.section) and whole.parent.parent is not figure.document


def resolved(app: Sphinx, docname: str, slides: bool = False) -> nodes.document:
    """The page with its references and numbers, and with all that the site would drop or fold."""
    doctree = app.env.get_doctree(docname)
    if not slides:
        remove_slides(doctree)
    app.env.temp_data["docname"] = docname
    NumberedReferences(doctree).apply()
    for link in list(doctree.findall(addnodes.pending_xref)):
        if link["reftype"] in ("ref", "doc") and not link["refexplicit"]:
            link.replace_self(nodes.inline("", "", link.deepcopy(), classes=["by-title"]))
    MystReferenceResolver(doctree).apply()
    ReferencesResolver(doctree).apply()
    del app.env.temp_data["docname"]

    sections = app.env.toc_secnumbers.get(docname, {})
    for section in doctree.findall(nodes.section):
        anchor = "" if section.parent is doctree else f"#{section['ids'][0]}"
        section["number"] = ".".join(map(str, sections.get(anchor) or ()))
    figures = app.env.toc_fignumbers.get(docname, {}).get("figure", {})
    cited = {reference.get("refid") for reference in doctree.findall(nodes.reference)}
    for figure in doctree.findall(nodes.figure):
        numbers = [figures[anchor] for anchor in figure["ids"] if anchor in figures]
        figure["number"] = ".".join(map(str, numbers[0])) if numbers else ""
        figure["floats"] = bool(cited & set(figure["ids"])) and _may_float(figure)
    for image in doctree.findall(nodes.image):
        image["file"] = app.srcdir / image["uri"]
    return doctree


def bibliography(app: Sphinx, docnames: list[str]) -> dict[str, nodes.paragraph]:
    """The entry of each source that these pages list, by its anchor."""
    return {
        item[0]["ids"][0]: item[1][0]  # type: ignore[index]
        for docname in docnames
        for listing in with_class(app.env.get_doctree(docname), "bibliography")
        for item in listing.children
    }


def cite_in_footnotes(doctree: nodes.document, sources: dict[str, nodes.paragraph]) -> None:
    """For a pack without its bibliography: a page's first citation of a source gives its entry."""
    given = set()
    for link in list(doctree.findall(nodes.reference)):
        if (anchor := link.get("refuri", "").partition("#")[2]) in sources:
            citation = nodes.inline("", "", *link.children)
            if anchor not in given:
                entry = sources[anchor].deepcopy().children
                citation += nodes.inline("", "", *entry, classes=["footnote"])
            link.replace_self(citation)
            given.add(anchor)
