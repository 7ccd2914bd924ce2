"""Opening a page in JupyterLab and saving it changes nothing in its file."""

import jupytext
import pytest

from r2book.messages import LANGUAGES
from tests.book import reading


def saved_by_jupyterlab(source):
    """A page's text after JupyterLab has added its metadata and Jupytext has written it."""
    page = jupytext.reads(source, "md")
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    language = {"name": "python", "pygments_lexer": "ipython3", "version": "3.11.0"}
    page.metadata.update(kernelspec=kernel, language_info=language)
    for cell in page.cells:  # what selecting a cell in the property inspector leaves behind
        cell.metadata.update(editable=True, slideshow={"slide_type": ""})
        cell.metadata.setdefault("tags", [])
    return jupytext.writes(page, "md")


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", reading.PAGES)
def test_saving_a_page_changes_nothing(lang, name):
    source = reading.source(lang, name)
    assert saved_by_jupyterlab(source) == source
