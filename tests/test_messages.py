"""The languages, and the messages in them."""

import pytest

from r2book import messages
from r2book.messages import LANGUAGES
from r2book.paths import PACKAGE
from r2book.publishing.translation.check import require_translations


def test_the_book_is_complete_in_every_language():
    """tests/publishing/test_third_language.py has what this refuses."""
    require_translations(LANGUAGES)


def test_every_folder_of_catalogues_is_declared():
    assert {file.parent.name for file in PACKAGE.glob("locales/*/*.toml")} == set(LANGUAGES)


def test_notices_use_every_language_until_one_is_chosen(monkeypatch):
    monkeypatch.setattr(messages, "_chosen", None)
    assert messages.notice("book.chapter", n=3).split("\n")[:2] == ["Chương 3", "第 3 章"]
    messages.set_language("zh")
    assert messages.notice("book.chapter", n=3) == "第 3 章"
    with pytest.raises(ValueError, match="xx"):
        messages.set_language("xx")
    assert messages.language() == "zh"
