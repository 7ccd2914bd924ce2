"""What a build was asked for."""

from dataclasses import dataclass, field
from pathlib import Path

from r2book.messages import LANGUAGES
from r2book.publishing.pdf.options import COVER_FIELDS, PackOptions


@dataclass(frozen=True)
class FullPython:
    """matplotlib, scikit-learn and pandas in the page."""

    #: A copy of Pyodide's distribution. Without one, the packages are downloaded.
    folder: Path | None = None


@dataclass(frozen=True)
class Settings:
    languages: tuple[str, ...] = LANGUAGES
    site: bool = True
    pdf: bool = True
    solutions: bool = False  # in the site; the student's pack never has them
    pack: PackOptions = field(default_factory=PackOptions)
    #: Not in the repr, which names an edition in the cache: editions are the same either way.
    full_python: FullPython | None = field(default=None, repr=False)

    @property
    def site_pack(self) -> PackOptions:
        """The pack that the site links to: the whole book, on the chosen paper and cover."""
        return PackOptions(**{name: getattr(self.pack, name) for name in ("paper", *COVER_FIELDS)})


def pack_name(lang: str, instructor: bool = False) -> str:
    return f"r2book-{lang}{'-instructor' if instructor else ''}.pdf"
