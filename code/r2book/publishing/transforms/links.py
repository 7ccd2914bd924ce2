"""An author's links: one to a page's source leads to the page, and one to a file publishes it.

A file keeps its name, in a folder named by a digest, so a changed file is a new one for browsers.
"""

import re
import shutil
import unicodedata
from pathlib import Path, PurePosixPath

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from r2book.paths import CONTENT
from r2book.publishing import contents
from r2book.publishing.cache.store import stored
from r2book.publishing.directives import page_language
from r2book.publishing.transforms.markup import is_withheld
from r2book.publishing.transforms.page_files import find, page_folder
from r2book.storage import digest

logger = logging.getLogger(__name__)
#: Without a suffix, a link's target is a label.
_FILE_NAME = re.compile(r"\.\d?[A-Za-z]\w*$")


def _require_public(file: Path) -> None:
    """Sources hold the teacher's guide, solutions and answers."""
    file, book = file.resolve(), (CONTENT / "book").resolve()
    if file.suffix.lower() == ".md":
        raise ValueError("is a Markdown source, which is never published")
    if not file.is_relative_to(book) or file.relative_to(book).parts[0] in ("quizzes", "problems"):
        raise ValueError("may be private: to publish it, copy it beside the page")


def _link_to_file(env: BuildEnvironment, link: nodes.Element, address: str) -> None:
    file = find(env, address)
    _require_public(file)
    words = link.children if link.astext() else [nodes.literal("", address)]
    if is_withheld(link):
        link.replace_self(nodes.inline("", "", *words))
        return
    name = unicodedata.normalize("NFC", file.name)
    key = digest(file.read_bytes(), name)
    copy = (stored("linked", key, lambda to: shutil.copyfile(file, to / name)) / name).as_posix()
    # Sphinx would name the folder after the copy's path, which differs between machines.
    env.dlfiles.setdefault(copy, (set(), f"{key}/{name}"))
    target = f"/{copy}"  # Sphinx drops one slash
    link.replace_self(addnodes.download_reference("", "", *words, reftarget=target))


def _link_to_page(env: BuildEnvironment, link: nodes.Element, address: str, label: str) -> None:
    file = find(env, address).resolve()
    names = [page.name for page in contents.pages(page_language(env))]
    if file.parent != page_folder(env).resolve() or file.stem not in names:
        raise ValueError("is not a page that this edition's readers get")
    if label:
        link["reftarget"] = label
    else:
        page = PurePosixPath(env.docname).with_name(file.stem)
        link.attributes.update(refdomain="doc", reftarget=str(page), reftargetid=None)


def _follow_links(app: Sphinx, doctree: nodes.document) -> None:
    for link in list(doctree.findall(nodes.Element)):
        is_download = isinstance(link, addnodes.download_reference)
        if not (is_download or link.get("reftype") == "myst") or "://" in link["reftarget"]:
            continue
        if link.get("refdomain") == "doc":  # MyST has found the page, but knows no label in it
            if label := link["reftargetid"]:
                link.attributes.update(refdomain=None, reftarget=label)
            continue
        address, _, label = link["reftarget"].partition("#")
        try:
            if is_download:
                _link_to_file(app.env, link, address := link["reftarget"])
            elif address.endswith(".md"):
                _link_to_page(app.env, link, address, label)
            elif _FILE_NAME.search(address):
                _link_to_file(app.env, link, address)
        except (OSError, ValueError) as error:
            logger.warning(f"the linked file {address[:200]} {error}", location=link)
            link.replace_self(link.children)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _follow_links, priority=400)  # before Sphinx collects the files
