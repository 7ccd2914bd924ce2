"""Stands in for a translator into English: the Vietnamese, without its marks.

Any Vietnamese letter that is left in the English edition was therefore not translated.
"""

import csv
import re
import unicodedata

import polib

from r2book.publishing.translation import UNTRANSLATED

MARKED = "àáảãạăằắẳẵặâầấẩẫậèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ"
MARKED += MARKED.upper()
_PLAIN = {ord(letter): unicodedata.normalize("NFD", letter)[0] for letter in MARKED}
_PLAIN |= str.maketrans("đĐ", "dD")
_FACTS = {"name": "English", "tag": "en-GB", "sphinx": "en", "sort_as": ""}


def translate(root):
    """Fill in all that ``r2book translate en`` wrote."""
    with (root / "book/terms.csv").open(encoding="utf-8") as file:
        english = {row["vi"].lower(): row["en"] for row in csv.DictReader(file)}

    def term(role):
        shown, _, target = role[1].partition("<")
        return f"{{term}}`{shown.strip()} <{english[(target[:-1] or shown).lower()]}>`"

    for file in [*root.glob("book/en/*.md"), *root.glob("code/r2book/locales/en/*.toml")]:
        text = re.sub(f".*{UNTRANSLATED}\n", "", file.read_text("utf-8"))
        text = re.sub(r"\{term\}`(.+?)`", term, text).translate(_PLAIN)
        for key, value in _FACTS.items() if file.stem == "common" else ():
            text = re.sub(rf"(?m)^{key} = .*", f'{key} = "{value}"', text)
        file.write_text(text, "utf-8")
    for file in root.rglob("*.en.po"):
        po = polib.pofile(file)
        for entry in po:
            entry.msgstr = entry.msgid.translate(_PLAIN)
        po.save()
