"""Sphinx for one language, driven a page at a time.

Sphinx's own build does work for every page of the book each time, even when one page has changed.
"""

import contextlib
import io
import os
import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from docutils import nodes
from sphinx.application import ENV_PICKLE_FILENAME, Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.console import nocolor
from sphinx.util.docutils import patch_docutils

from r2book.messages import text
from r2book.paths import CONTENT
from r2book.publishing.errors import BuildError
from r2book.questions.reading import ExerciseError
from r2book.storage import digest

_NUMBERED = (nodes.section, nodes.figure, nodes.table, nodes.container, nodes.math_block)


def _configuration(lang: str) -> dict[str, Any]:
    try:
        book = yaml.safe_load((CONTENT / "_config.yml").read_bytes())
        extensions = ["myst_nb", *book["sphinx"]["extra_extensions"]]
        syntax = book["parse"]["myst_enable_extensions"]
    except (OSError, yaml.YAMLError, LookupError, TypeError) as error:
        keys = "parse.myst_enable_extensions and sphinx.extra_extensions"
        raise BuildError(f"_config.yml must set {keys}: {error}") from None
    return {
        "extensions": extensions,
        "myst_enable_extensions": syntax,
        "nb_execution_mode": "off",
        "project": text("book.title", lang),
        "language": text("common.sphinx", lang),
        "numfig": True,
        "smartquotes": False,
        "r2book_language": lang,
        "r2book_interactive": True,
    }


def _numbered_parts(node: nodes.Element) -> list[object]:
    """The nesting of all that can have a number: equal nestings get equal numbers."""
    found: list[object] = []
    for child in node.children:
        if isinstance(child, _NUMBERED) and child["ids"]:
            kinds = {part.tagname for part in child.children} & {"caption", "title"}  # type: ignore[attr-defined]
            found.append((child.tagname, child["ids"][0], sorted(kinds), _numbered_parts(child)))
        elif isinstance(child, nodes.Element) and not isinstance(child, nodes.TextElement):
            found += _numbered_parts(child)
    return found


def _note_numbered_parts(app: Sphinx, doctree: nodes.document) -> None:
    app.env.metadata[app.env.docname]["numbered"] = digest(repr(_numbered_parts(doctree)))


class Doctrees:
    def __init__(self, lang: str, work: Path, configuration: dict[str, Any]) -> None:
        """It starts from what ``save`` left in ``work``, if anything."""
        self.lang, self.source = lang, work / "source"
        self.source.mkdir(parents=True, exist_ok=True)
        self._warnings = io.StringIO()
        nocolor()
        self._patches = patch_docutils()
        self._patches.__enter__()  # for good: the process has no other use for Docutils
        folders = self.source, None, work / "html", work / "doctrees"
        configuration = _configuration(lang) | configuration
        self.app = Sphinx(*folders, "html", configuration, status=None, warning=self._warnings)
        self.app.connect("doctree-read", _note_numbered_parts, priority=900)
        self.env = self.app.env
        self._raise_warnings()

    def _raise_warnings(self) -> None:
        if report := self._warnings.getvalue().strip():
            staged = re.escape(f"{self.source}{os.sep}") + r"([\w-]+)\.\w+"
            raise BuildError(re.sub(staged, rf"book/{self.lang}/\1.md", report))

    @contextlib.contextmanager
    def strictly(self) -> Iterator[None]:
        """Fail on anything that Sphinx warns of, naming the page as its author knows it."""
        try:
            yield
            self._raise_warnings()
        except (ExerciseError, ExtensionError) as error:
            cause = getattr(error, "orig_exc", error)
            if isinstance(cause, BuildError | ExerciseError):
                raise BuildError(str(cause)) from None
            raise
        finally:
            self._warnings.seek(0)
            self._warnings.truncate()
            self.env.temp_data.clear()

    def forget(self, names: list[str]) -> None:
        """Before any of them is read again, since a label may have moved between them."""
        self.env.find_files(self.app.config, self.app.builder)
        for name in names:
            self.app.emit("env-purge-doc", self.env, name)
            self.env.clear_doc(name)
            # Sphinx 7 expects to read a page once in a process, and keeps these.
            self.env._pickled_doctree_cache.pop(name, None)
            self.env._write_doc_doctree_cache.pop(name, None)

    def read(self, name: str) -> None:
        """A page that fails leaves no label behind, and takes none from another page."""
        domains = self.env.domaindata.values()
        tables = [
            (each, dict(each)) for data in domains for each in data.values() if type(each) is dict
        ]
        try:
            with self.strictly():
                self.app.builder.read_doc(name)
        except BaseException:
            for table, before in tables:
                table.clear()
                table.update(before)
            raise

    def number(self) -> None:
        """Number the sections and figures, once all pages are read.

        That loads every doctree, so it is done only if a number can have changed.
        """
        env = self.env
        parts = {name: env.metadata[name]["numbered"] for name in env.all_docs}
        last = env.metadata[self.app.config.root_doc].setdefault("last_numbering", {})
        with self.strictly():
            self.app.emit("env-updated", env)
            if last.get("parts") != parts:
                list(env.check_dependents(self.app, set()))
                last.update(parts=parts, sections=env.toc_secnumbers, figures=env.toc_fignumbers)
        # Copies, since Sphinx drops the numbers of a page that it reads again.
        env.toc_secnumbers, env.toc_fignumbers = dict(last["sections"]), dict(last["figures"])

    def cross_references(self) -> str:
        """A fingerprint of all that a page can show of the others: labels, titles and numbers."""
        env, std = self.env, self.env.domaindata["std"]
        titles = {name: title.astext() for name, title in env.titles.items()}
        slugs = {name: page.get("myst_slugs") for name, page in env.metadata.items()}
        labels = std["labels"], std["anonlabels"], std["objects"], env.domaindata["math"]["objects"]
        tables = titles, slugs, env.toc_secnumbers, env.toc_fignumbers, *labels
        return digest(*(repr(sorted(table.items())) for table in tables))

    def save(self) -> None:
        Path(self.app.doctreedir).mkdir(exist_ok=True)
        (Path(self.app.doctreedir) / ENV_PICKLE_FILENAME).write_bytes(pickle.dumps(self.env))
