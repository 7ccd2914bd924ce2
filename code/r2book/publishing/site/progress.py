"""What there is to do in each chapter, for the scripts that keep a reader's progress."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from r2book.publishing import contents
from r2book.publishing.directives import with_class
from r2book.publishing.site import problems


def _note_tasks(app: Sphinx, doctree: nodes.document) -> None:
    env, name = app.env, app.env.docname
    env.metadata[name]["tasks"] = {
        "quiz": [each.entry.id for each in problems.shown(env, name, "quiz")],
        "problems": [each.entry.id for each in problems.shown(env, name, "problems")],
        "exercises": [box["exercise"] for box in with_class(doctree, "exercise")],
    }


def chapters(env: BuildEnvironment, lang: str) -> list[dict[str, Any]]:
    """Each chapter, with the ids of its quiz's questions, its problems and its exercises."""
    return [
        {
            "page": page.name,
            "title": f"{page.number}. {env.titles[page.name].astext()}",
            **env.metadata[page.name]["tasks"],
        }
        for page in contents.chapters(lang)
    ]


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _note_tasks, priority=900)
