"""QTI 1.2 as Canvas reads it: a quiz for each chapter, with a group for each problem."""

from xml.etree.ElementTree import Element

from r2book.publishing.errors import BuildError
from r2book.publishing.exports import markup
from r2book.publishing.exports.export import Export, Group, exact
from r2book.publishing.exports.files import element, xml_bytes
from r2book.questions.bank.number import ShownNumber
from r2book.questions.bank.variant import Variant
from r2book.storage import digest, zip_bytes

_TYPES = {
    "choice": "multiple_choice_question",
    "number": "numerical_question",
    "written": "essay_question",
}
_FIGURES, _RESPONSE = "figures", "response1"
#: Canvas rounds what a student types to so many.
_DECIMALS = 4
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def _material(html: str) -> Element:
    # Canvas unwraps a bare <div>, and may then take what is left for plain text, entities and all.
    wrapped = f'<div class="r2book">{html}</div>'
    return element("material", element("mattext", wrapped, texttype="text/html"))


def _compare(how: str, value: str) -> Element:
    return element(how, value, respident=_RESPONSE)


def _scored(test: Element) -> Element:
    score = element("setvar", "100", action="Set", varname="SCORE")
    return element("respcondition", element("conditionvar", test), score, **{"continue": "No"})


def _commented(test: Element, ident: str) -> Element:
    shown = element("displayfeedback", feedbacktype="Response", linkrefid=ident)
    return element("respcondition", element("conditionvar", test), shown, **{"continue": "Yes"})


def _within(number: ShownNumber) -> Element:
    answer, tolerance = exact(number.answer.number), exact(number.tolerance)
    ends = (
        _compare("vargte", f"{answer - tolerance:f}"),
        _compare("varlte", f"{answer + tolerance:f}"),
    )
    return element("or", _compare("varequal", f"{answer:f}"), element("and", *ends))


def _mistakes(number: ShownNumber, export: Export) -> str:
    """Canvas gives full marks for any number that has a condition, so these are only listed."""
    items = (
        f"<li><strong>{export.say('mistake', value=each.text)}</strong>{markup.line(each.why)}</li>"
        for each in number.mistakes
    )
    return f"<p>{export.say('mistakes')}</p><ul>{''.join(items)}</ul>"


def _item(ident: str, name: str, variant: Variant, group: Group, export: Export) -> Element:
    feedback = {"general_fb": markup.solution(variant, group.reread)}
    conditions = [_commented(element("other"), "general_fb")]
    if variant.options:
        labels, right = [], []
        for place, option in enumerate(variant.options, 1001):
            label = str(place)
            labels.append(
                element("response_label", _material(markup.line(option.text)), ident=label)
            )
            feedback[f"{label}_fb"] = markup.line(option.why)
            conditions.append(_commented(_compare("varequal", label), f"{label}_fb"))
            right += [_scored(_compare("varequal", label))] * option.correct
        conditions += right
        tag, form = "response_lid", element("render_choice", *labels)
    else:
        tag, form = "response_str", element("render_fib", element("response_label", ident="answer"))
    if number := variant.number:
        form.set("fibtype", "Decimal")
        conditions.append(_scored(_within(number)))
        if number.mistakes:
            feedback["general_incorrect_fb"] = _mistakes(number, export)
            conditions.append(_commented(element("other"), "general_incorrect_fb"))

    facts = {"question_type": _TYPES[group.entry.problem.kind], "points_possible": group.points}
    fields = (
        element("qtimetadatafield", element("fieldlabel", label), element("fieldentry", str(entry)))
        for label, entry in facts.items()
    )
    asked = markup.question(variant, _FIGURES, export.say("typing", platform="Canvas"))
    response = element(tag, form, ident=_RESPONSE, rcardinality="Single")
    score = element("decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    return element(
        "item",
        element("itemmetadata", element("qtimetadata", *fields)),
        element("presentation", _material(asked), response),
        element("resprocessing", element("outcomes", score), *conditions),
        *(
            element("itemfeedback", element("flow_mat", _material(html)), ident=key)
            for key, html in feedback.items()
        ),
        ident=ident,
        title=name,
    )


def _section(group: Group, export: Export) -> Element:
    entry = group.entry
    if entry.problem.number and entry.problem.number.decimals > _DECIMALS:
        raise BuildError(f"{entry.file}: {entry.id}: Canvas takes at most {_DECIMALS} decimals.")
    ident = f"g{digest(export.code, entry.key)}"
    points = element("selection_extension", element("points_per_item", str(group.points)))
    one = element("selection", element("selection_number", "1"), points)
    items = (
        _item(f"{ident}_{place}", name, variant, group, export)
        for place, (name, variant) in enumerate(group.named().items(), 1)
    )
    ordering = element("selection_ordering", one)
    return element("section", ordering, *items, ident=ident, title=group.title)


def _resource(ident: str, kind: str, file: str, *needs: str) -> Element:
    needed = (element("dependency", identifierref=each) for each in needs)
    return element(
        "resource", element("file", href=file), *needed, identifier=ident, type=kind, href=file
    )


def write(export: Export) -> bytes:
    files, resources = {}, []
    for chapter, groups in export.chapters.items():
        ident, title = f"q{digest(export.code, chapter)}", f"{chapter} · {export.code}"
        root = element(
            "section", *(_section(each, export) for each in groups), ident="root_section"
        )
        quiz = element("assessment", root, ident=ident, title=title)
        files[file := f"{ident}/{ident}.xml"] = xml_bytes(
            element("questestinterop", quiz, xmlns=_QTI)
        )
        resources.append(_resource(ident, "imsqti_xmlv1p2", file, f"{ident}_settings"))
        chosen = {
            "title": title,
            "quiz_type": "assignment",
            "points_possible": str(sum(group.points for group in groups)),
            "shuffle_answers": "true",
            "available": "false",
        }
        files[file := f"{ident}/assessment_meta.xml"] = xml_bytes(
            element(
                "quiz",
                *(element(*each) for each in chosen.items()),
                identifier=ident,
                xmlns=_CANVAS,
            )
        )
        resources.append(_resource(f"{ident}_settings", _SETTINGS, file))
    pictures = (each.picture for group in export.groups for each in group.variants if each.picture)
    for file, svg in {f"{_FIGURES}/{markup.figure_name(p)}": p.svg for p in pictures}.items():
        files[file] = svg.encode()
        resources.append(_resource(f"f{digest(file)}", "webcontent", file))
    manifest = element(
        "manifest",
        element(
            "metadata",
            element("schema", "IMS Content"),
            element("schemaversion", "1.1.3"),
            element("seed", export.seed, xmlns="urn:r2book"),
        ),
        element("organizations"),
        element("resources", *resources),
        identifier=f"r2book_{export.code}",
        xmlns=_PACKAGE,
    )
    return zip_bytes({"imsmanifest.xml": xml_bytes(manifest), **files})
