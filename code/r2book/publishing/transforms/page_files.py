"""Find the file that a page names in a picture or a link."""

import unicodedata
from pathlib import Path
from urllib.parse import unquote

from sphinx.environment import BuildEnvironment

from r2book.paths import CONTENT
from r2book.publishing.cache import dependencies, inputs
from r2book.publishing.directives import page_language


def page_folder(env: BuildEnvironment) -> Path:
    """Where the author keeps the page that is being read. Sphinx may be reading a staged copy."""
    if env.config.r2book_language:
        return CONTENT / "book" / page_language(env)
    return Path(env.doc2path(env.docname)).parent


def _search(folder: Path, address: str) -> Path:
    """Markdown percent-encodes a name, and macOS may have stored its accents decomposed."""
    for name in address, unquote(address):
        for form in name, *(unicodedata.normalize(form, name) for form in ("NFC", "NFD")):
            # As in Sphinx, a leading slash is the book's root. Failing that, it is the disk's.
            for file in (CONTENT / form[1:],) * form.startswith("/") + (folder / form,):
                if file.is_file():
                    return file
    raise ValueError("does not exist")


def find(env: BuildEnvironment, address: str) -> Path:
    """The page is read again when the file changes, or when a missing one appears."""
    with dependencies.recording(env, env.docname):
        file = _search(page_folder(env), address)
    inputs.add(dependencies.of_page(env, env.docname), file)  # even in an installed book
    return file
