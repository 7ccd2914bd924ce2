"""Checks of wording. Each takes a text and returns the passages at fault."""

import re
import unicodedata

from r2book.publishing.terms import terms
from tests.book.reading import GAP

#: Aliases that are also everyday words, or short forms that the book introduces and then uses.
ALLOWED = {"nhãn", "phép đo", "R2", "R² hiệu chỉnh", "标签", "调整R²"}
#: Common Vietnamese words stripped of their marks, which are then neither Vietnamese nor English.
BARE_WORDS = (
    "khong|duoc|nguoi|nhieu|mot|cac|hoac|neu|truoc|bieu|thuc|luong|duong|truong|chuong|diem|kiem"
    "|luyen|hinh|lieu|tuyen|nhat|viec|tren|khac|bai tap|du doan|gia tri|ket qua|trung binh"
)
#: A tuple, an interval or a quoted Python string, which keeps its own punctuation.
LITERAL = re.compile(r"""\([\w.−-]+(, [\w.−-]+)+,?\)|(["'])[\w.]+\2""", re.ASCII)
HAN = "[\u3400-\u9fff]"


def unmarked(text):
    letters = unicodedata.normalize("NFD", text.replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _phrase(words, lang):
    """A pattern for whole words; in Chinese, spaces beside Latin letters are optional."""
    if lang == "zh":
        return " ?".join(map(re.escape, words.replace(" ", "")))
    return rf"(?<![\w-]){re.escape(words)}(?![\w-])"


def nonstandard_terms(text, lang):
    """Aliases, unless their sentence also has the standard form and so introduces them."""
    found = []
    for term in terms():
        for alias in set(term.aliases(lang)) - ALLOWED:
            pattern = re.compile(_phrase(alias, lang), re.I)
            if pattern.search(text):
                found += [
                    f"{alias} (for {term.name(lang)}): {sentence}"
                    for sentence in re.split(r"[.?!]\s|[。？！\n]", text)
                    if pattern.search(sentence) and term.name(lang).lower() not in sentence.lower()
                ]
    return found


def missing_diacritics(text):
    names = [term.name("vi") for term in terms() if " " in term.name("vi")]
    bare = [BARE_WORDS, *(re.escape(unmarked(name)) for name in names if unmarked(name) != name)]
    return re.findall(rf"(?<![\w-])(?:{'|'.join(bare)})(?![\w-])", text, re.I)


def half_width_punctuation(text):
    """ASCII punctuation next to a Chinese character. A dot may begin a file's ending."""
    text = LITERAL.sub(GAP, text)
    after = rf"""{HAN} ?(?:[,;:?!()"']|\.(?![A-Za-z]))"""
    before = rf"""[,;:?!()"'.] ?{HAN}"""
    return re.findall(rf".{{0,12}}(?:{after}|{before}).{{0,12}}", text)


def not_composed(text):
    return [word for word in text.split() if not unicodedata.is_normalized("NFC", word)]


def faults(text, lang):
    own = {"vi": missing_diacritics, "zh": half_width_punctuation}.get(lang)
    return nonstandard_terms(text, lang) + (own(text) if own else []) + not_composed(text)
