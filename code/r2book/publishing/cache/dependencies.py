"""Each page's ``inputs`` in Sphinx's environment. A page is read again when one has changed.

Sphinx's own dependencies go by date, so they miss a file that was replaced by an older one.
"""

import json
from contextlib import AbstractContextManager

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from r2book.publishing.cache import inputs


def of_page(env: BuildEnvironment, docname: str) -> inputs.Inputs:
    found: inputs.Inputs = env.metadata[docname].setdefault("page_inputs", {})
    return found


def of_edition(env: BuildEnvironment) -> inputs.Inputs:
    """What all the pages used: their cells, pictures, quizzes and problems."""
    return {path: state for page in env.all_docs for path, state in of_page(env, page).items()}


def recording(env: BuildEnvironment, docname: str) -> AbstractContextManager[None]:
    """The page depends on the files that are read meanwhile."""
    return inputs.recording(of_page(env, docname))


def _note_execution(app: Sphinx, docname: str, source: list[str]) -> None:
    if app.config.r2book_language and app.env.doc2path(docname).endswith(".ipynb"):
        metadata = json.loads(source[0])["metadata"]
        # Under other names, since MyST-NB stores a notebook's metadata here too, as text.
        of_page(app.env, docname).update(metadata.get("inputs", {}))
        app.env.metadata[docname]["cell_files"] = metadata.get("files", [])


def _outdated(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    return [page for page in env.all_docs if not inputs.unchanged(of_page(env, page))]


def setup(app: Sphinx) -> None:
    app.connect("source-read", _note_execution)
    app.connect("env-get-outdated", _outdated)
