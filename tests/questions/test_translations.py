"""Texts in a language that their file does not give."""

import polib
import pytest

from r2book.questions import translations
from r2book.questions.bank.files import load_file
from r2book.questions.bank.variant import draw
from r2book.questions.translations import (
    TranslationError,
    Translations,
    in_language,
    require_same_fields,
)

PROBLEM = """\
- question: {vi: "Nửa của <<4>>?"}
  number: {answer: 2}
  solution: {vi: Chia đôi.}
"""
CHINESE = {"Chia đôi.": "除以 2。", "Nửa của <<4>>?": "<<4>> 的一半？", "một": "一"}


@pytest.fixture(params=["book", "mine"])
def file(request, tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "CONTENT", tmp_path)
    (tmp_path / request.param).mkdir()
    (file := tmp_path / request.param / "half.yml").write_text(PROBLEM, "utf-8")
    return file


def translate(file, entries, **marks):
    po = polib.POFile()
    for source, words in entries.items():
        po.append(polib.POEntry(msgid=source, msgstr=words, **marks))
    po.save(file.with_name("half.zh.po"))


def shown(file, lang):
    variant = draw(load_file(file)[0], 0, lang)
    return variant.question, variant.solution


def test_a_translation_is_found_by_its_original(file):
    translate(file, CHINESE)
    assert shown(file, "zh") == ("4 的一半？", "除以 2。")
    assert in_language("x = 1  # vi: một", "zh", Translations(file)) == "x = 1  # 一"


def test_it_is_read_when_the_file_is_loaded(file):
    """On Gradescope, the grader then gives up its right to the folder."""
    translate(file, CHINESE)
    (entry,) = load_file(file)
    file.with_name("half.zh.po").unlink()
    assert draw(entry, 0, "zh").solution == "除以 2。"


def test_a_po_file_as_windows_saves_it(file):
    translate(file, CHINESE)
    po = file.with_name("half.zh.po")
    po.write_text(po.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert shown(file, "zh")[1] == "除以 2。"


@pytest.mark.parametrize("cause", ["no file", "empty", "fuzzy", "edited"])
def test_without_one_the_book_fails_and_a_teachers_text_stays_as_written(file, cause):
    if cause != "no file":
        entries = dict.fromkeys(CHINESE, "") if cause == "empty" else CHINESE
        translate(file, entries, flags=["fuzzy"] * (cause == "fuzzy"))
    if cause == "edited":
        file.write_text(PROBLEM.replace("Nửa", "Nửa kia").replace("đôi", "hai"), "utf-8")
    if file.parent.name == "mine":
        assert shown(file, "zh") == shown(file, "vi")
    else:
        with pytest.raises(TranslationError, match=r'half.yml: no translation into zh of "Nửa'):
            shown(file, "zh")


def test_the_book_can_be_shown_in_its_one_language_even_if_that_is_not_the_first(file):
    file.write_text(PROBLEM.replace("vi:", "zh:"), "utf-8")
    assert shown(file, "zh")[1] == "Chia đôi."


def test_a_translation_with_another_field_is_refused(file):
    translate(file, CHINESE | {"Nửa của <<4>>?": "<<5>> 的一半？"})
    with pytest.raises(TranslationError, match=r"half.zh.po: .* has <<4>>, <<5>>"):
        shown(file, "zh")


@pytest.mark.parametrize(
    ("source", "translation", "same"),
    [
        ("<<a>> và <<b:.2f>>", "<< b:.2f>>, <<a>>, <<a>>", True),
        ('<<"tăng" if w > 0 else "giảm">>', '<<"up" if w > 0 else "down">>', True),
        ('<<"gấp " + printed(k)>>', '<<printed(k) + " times">>', True),
        ('<<["một", "hai"][n]>>', '<<["one", "two"][n]>>', True),
        ('<<"tăng" if w > 0 else "giảm">>', '<<"up" if w < 0 else "down">>', False),
        ('<<fit["slope"]>>', '<<fit["r"]>>', False),
        ("<<b:.2f>>", "<<b:.1f>>", False),
        ("<<a>>", "a", False),
        ("<<a>>", "<<a +>>", False),
    ],
)
def test_fields_may_differ_in_their_words_alone(source, translation, same):
    if same:
        require_same_fields(source, translation, "file")
    else:
        with pytest.raises(TranslationError):
            require_same_fields(source, translation, "file")
