"""The message catalogues: everything a student reads, in each language.

A key such as ``"library.empty"`` names the entry ``empty`` of ``locales/<lang>/library.toml``.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

_LOCALES = files("r2book") / "locales"
#: In the order in which they are offered. The first is the default, and the original of the others.
LANGUAGES: tuple[str, ...] = ("vi", "zh")
_chosen: str | None = None


def set_language(lang: str) -> None:
    """Choose the language of errors, tables and plot labels, such as ``"vi"`` or ``"zh"``."""
    global _chosen
    if lang not in LANGUAGES:
        raise ValueError(notice("common.unknown_language", given=lang, known=", ".join(LANGUAGES)))
    _chosen = lang


def language() -> str:
    """The chosen language, or the first one when none was chosen."""
    return _chosen or LANGUAGES[0]


@cache
def catalogue(domain: str, lang: str) -> dict[str, Any]:
    """All the entries of one catalogue file."""
    return tomllib.loads((_LOCALES / lang / f"{domain}.toml").read_text(encoding="utf-8"))


def added_fonts() -> list[str]:
    """The files in ``locales/<lang>/fonts/``, for a script that the usual fonts lack."""
    folders = [folder for lang in LANGUAGES if (folder := _LOCALES / lang / "fonts").is_dir()]
    files = (str(file) for folder in folders for file in folder.iterdir())
    return sorted(file for file in files if file.lower().endswith((".otf", ".ttf")))


def text(key: str, lang: str | None = None, /, **values: object) -> str:
    """One message, with its ``{fields}`` filled in."""
    domain, *path = key.split(".")
    entry: Any = catalogue(domain, lang or language())
    try:
        for name in path:
            entry = entry[name]
    except KeyError:
        raise KeyError(f"locales/{lang or language()}/{domain}.toml lacks {key}") from None
    return entry.format(**values)


def notice(key: str, /, **values: object) -> str:
    """An error or warning: in the chosen language, or in every language if none was chosen."""
    return "\n".join(text(key, lang, **values) for lang in ([_chosen] if _chosen else LANGUAGES))
