"""The pages that take an assignment from its exercises to its gradebook."""

import io
import json
import re
from itertools import count
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from r2book.authoring.verify import graded_faults, verify
from r2book.desk.rendering import classroom, desk, page, paginate
from r2book.desk.state import Stale, version
from r2book.desk.students import to_settle
from r2book.grading import LAYOUTS, assignment
from r2book.grading.classroom import RunOptions, isolation_errors
from r2book.grading.read.file_names import clean_name
from r2book.grading.record import folder
from r2book.grading.record.adjustments import EVERYONE
from r2book.grading.record.folder import disk_errors
from r2book.messages import LANGUAGES
from r2book.platforms.gradebook import GradebookOptions, number
from r2book.platforms.refusal import Refusal
from r2book.questions.exercises import BOOK_EXERCISES, Exercise, ExerciseError, load_exercises
from r2book.storage import write_whole, zip_bytes

pages = Blueprint("homework", __name__)
UPLOADS = "uploads"
#: How many seeds the teacher's own exercises are tried on when they are picked.
SEEDS = 3


def _home() -> ResponseReturnValue:
    return redirect(url_for("homework.home"), 303)


@pages.get("/")
def home() -> ResponseReturnValue:
    if not classroom().exercises:
        return exercises()
    if draft := desk().draft:
        preview = desk().preview
        # Whoever is in doubt comes first.
        students = sorted(preview.students, key=lambda each: not each.findings) if preview else []
        return page(
            "reading", draft=draft, summary=preview, paged=paginate(students), layouts=LAYOUTS
        )
    policy = {each.subject.lower(): each for each in desk().decisions(EVERYONE)}
    if not desk().last_written:
        return page("home", summary=None, policy=policy)
    summary = classroom().summary()
    unmarked = sum("unmarked" in each.attention for each in summary.held)
    counts = {"to_settle": len(to_settle(summary)), "unmarked": unmarked}
    return page("home", summary=summary, policy=policy, **counts)


@pages.get("/exercises")
def exercises() -> ResponseReturnValue:
    """The book's, and the teacher's own from the folders around."""
    chosen = classroom().exercises
    near = (Path.cwd(), desk().out.parent)
    found = (file for top in near for up in ("*", "*/*") for file in top.glob(f"{up}/exercise.yml"))
    folders = {file.parent.resolve() for file in found} | {each.folder for each in chosen}
    own, faults = list[Exercise](), []
    for path in sorted(path for path in folders if path.parent != BOOK_EXERCISES.resolve()):
        try:
            own += load_exercises([path])
        except ExerciseError as error:
            faults.append(str(error))
    groups = {"own": own, "book": load_exercises()}
    return page("exercises", groups=groups, faults=faults, chosen=[each.folder for each in chosen])


@pages.post("/exercises")
def pick() -> ResponseReturnValue:
    typed = request.form.get("folder", "").strip().strip('"')
    selection, state = [*request.form.getlist("exercise"), *filter(None, [typed])], desk()

    def work() -> None:
        if not selection:
            raise Refusal("no_exercises")
        picked = assignment.select(selection)
        own = [each for each in picked if not each.in_book]
        with isolation_errors():
            graded = graded_faults(own, state.isolation)
        for exercise in own:
            if faults := verify(exercise, SEEDS) or graded[exercise.id]:
                raise ExerciseError("\n".join([f"{exercise.folder}:", *faults]))
        names = assignment.absolute_selection(picked)
        state.apply(RunOptions(selection=names))
        write_whole(state.out / assignment.ASSIGNED, json.dumps(names).encode())

    state.start(work)
    return _home()


@pages.get("/handout")
def handout() -> ResponseReturnValue:
    notebook = desk().handout or abort(404)
    return _attachment(notebook.name, notebook.content)


def _attachment(name: str, content: bytes) -> ResponseReturnValue:
    kind = "application/octet-stream"
    return send_file(io.BytesIO(content), kind, as_attachment=True, download_name=name)


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    """Uploads are kept. Sent again without files, the form only changes how they are read."""
    form, draft = request.form, desk().draft or RunOptions()
    with disk_errors(desk().out):
        paths = _save(request.files.getlist("submissions")) or draft.paths
        gradebook = next(iter(_save(request.files.getlist("gradebook"))), draft.gradebook)
    if not paths and not gradebook:
        raise Refusal("no_upload")
    typed: dict[str, Any] = {
        name: form.get(name, "").strip() or None for name in vars(GradebookOptions())
    }
    if typed["out_of"] and not number(typed["out_of"]):
        raise Refusal("out_of", value=typed["out_of"])
    typed["out_of"] = number(typed["out_of"] or "")
    draft = RunOptions(
        paths, gradebook=gradebook, gradebook_options=GradebookOptions(**typed if gradebook else {})
    )
    draft.layout = form["layout"] if form.get("layout") in LAYOUTS else "auto"
    draft.replace, draft.forget_others = "replace" in form, "forget_others" in form
    desk().read(draft)
    return _home()


def _save(files: list[FileStorage]) -> list[Path]:
    """Save uploads in a new folder. They keep their names, which say whose they are."""
    if not (files := [file for file in files if file.filename]):
        return []
    places = (desk().out / UPLOADS / str(number) for number in count(1))
    place, paths = next(each for each in places if not each.exists()), []
    for index, file in enumerate(files):
        name = clean_name(re.split(r"[/\\]", file.filename or "")[-1]).lstrip(".") or "_"
        paths.append(place / name if not (place / name).exists() else place / str(index) / name)
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        file.save(paths[-1])
    return paths


@pages.post("/confirm")
def confirm() -> ResponseReturnValue:
    """Only the reading that the page showed can be confirmed."""
    if (draft := desk().draft) and "discard" not in request.form:
        if request.form["seen"] != version(draft):
            raise Stale
        desk().update(draft)
    else:
        desk().draft = desk().error = None
    return _home()


@pages.post("/update")
def update() -> ResponseReturnValue:
    """Take up edited exercises, or another language."""
    lang = request.form.get("lang")
    desk().update(RunOptions(lang=lang if lang in LANGUAGES else None))
    return _home()


@pages.post("/penalty")
def set_penalty() -> ResponseReturnValue:
    """It may be set before any work has come. An empty value withdraws it."""
    form, percent = request.form, request.form["value"].strip().rstrip("%％ ")
    value = f"{percent}%" if percent and "withdraw" not in form else None
    desk().decide(EVERYONE, form["subject"], value, form.get("reason", ""), form["seen"])
    return redirect(url_for(".home", _anchor="late"), 303)


@pages.get("/return")
def hand_back() -> ResponseReturnValue:
    """The outputs are written again first, if a decision has been made since."""
    if not (summary := desk().last_written):
        abort(404)
    if not desk().outputs_are_current and not desk().error:
        desk().update(RunOptions())
        return redirect(url_for(".hand_back"))
    return page("return", summary=summary, files=_outputs())


def _outputs() -> dict[str, str]:
    summary = desk().last_written
    names = {"gradebook": summary.filled.name} if summary and summary.filled else {}
    names |= {"moodle": folder.FEEDBACK_ZIP, "feedback": folder.FEEDBACK}
    names |= {"grades": folder.GRADES_XLSX, "report": folder.REPORT}
    return {key: name for key, name in names.items() if (desk().out / name).exists()}


@pages.get("/download/<key>")
def download(key: str) -> ResponseReturnValue:
    if not desk().outputs_are_current:
        return redirect(url_for(".hand_back"))
    path = desk().out / (_outputs().get(key) or abort(404))
    if path.is_file():
        return _attachment(path.name, path.read_bytes())
    names = [student.page for student in classroom().summary().students if not student.held]
    files = {name: (path / name).read_bytes() for name in names}
    return _attachment("feedback-pages.zip", zip_bytes(files))
