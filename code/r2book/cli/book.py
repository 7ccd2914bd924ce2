"""``r2book build`` and ``r2book serve``."""

import argparse
import functools
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from r2book.messages import LANGUAGES
from r2book.publishing.errors import BuildError

if TYPE_CHECKING:
    from r2book.publishing.pdf import PackOptions
    from r2book.publishing.settings import Settings

Action = Callable[[argparse.Namespace], None]


def publishing(action: Action) -> Callable[[argparse.Namespace], int]:
    """A command that needs the book extra, and uses the book in this folder if there is one."""

    @functools.wraps(action)
    def run(args: argparse.Namespace) -> int:
        if not all(map(find_spec, ("myst_nb", "typst", "watchfiles", "filelock"))):
            print('Building needs the book extra: pip install ".[book]"', file=sys.stderr)
            return 2
        if Path("_toc.yml").is_file() and Path("book/terms.csv").is_file():
            os.environ["_R2BOOK_CONTENT"] = os.getcwd()  # before r2book.paths is first imported
        from r2book.questions.reading import ExerciseError

        try:
            action(args)
        except (BuildError, ExerciseError, OSError) as error:
            print(error, file=sys.stderr)
            return 1
        return 0

    return run


def pack_options(args: argparse.Namespace) -> "PackOptions":
    from r2book.publishing.pdf.options import PackOptions, appendix_names, chapter_numbers

    asked = {name: getattr(args, name, None) for name in PackOptions.__dataclass_fields__}
    if asked["chapters"] is not None:
        asked["chapters"] = chapter_numbers(asked["chapters"])
    if asked["appendices"] is not None:
        asked["appendices"] = appendix_names(asked["appendices"])
    return PackOptions(**{name: value for name, value in asked.items() if value is not None})


def add_chapters(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--chapters", metavar="LIST", help="such as 1-4,7 or errors..r-squared; default: all"
    )


def add_cover(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--paper", type=str.lower, metavar="SIZE", help="default: a4")
    for field in ("course", "school", "term"):
        parser.add_argument(f"--{field}", metavar="TEXT", help=f"the {field}, for the cover")


def _settings(args: argparse.Namespace) -> "Settings":
    from r2book.publishing.settings import FullPython, Settings

    folder = Path(args.full_python).resolve() if args.full_python else None
    return Settings(
        languages=(args.lang,) if args.lang else LANGUAGES,
        site=args.only != "pdf",
        pdf=args.only != "site",
        solutions=args.with_solutions,
        pack=pack_options(args),
        full_python=None if args.full_python is None else FullPython(folder),
    )


@publishing
def _build(args: argparse.Namespace) -> None:
    from r2book.publishing.build import build
    from r2book.publishing.translation.check import require_translations

    settings = _settings(args)
    require_translations(settings.languages)
    print(*build(args.out, settings), sep="\n")


@publishing
def _serve(args: argparse.Namespace) -> None:
    from r2book.publishing.serve.server import serve

    serve(args.out.resolve(), _settings(args), args.port)


def _port(given: str) -> int:
    if not given.isdecimal() or int(given) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(given)


def register(commands: argparse._SubParsersAction) -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--out", type=Path, default=Path("_build"), metavar="DIR", help="default: _build"
    )
    common.add_argument("--lang", choices=LANGUAGES, help="build one language only")
    common.add_argument(
        "--with-solutions", action="store_true", help="show solutions in the site, for self-study"
    )
    common.add_argument(
        "--full-python",
        nargs="?",
        const="",
        metavar="FOLDER",
        help="run matplotlib, scikit-learn and pandas in the page too; they are downloaded from "
        "Pyodide's distribution, or taken from a copy of it in FOLDER",
    )

    build = commands.add_parser("build", parents=[common], help="build the site and the PDFs")
    build.add_argument("--only", choices=["site", "pdf"], help="build one kind of output")
    pack = build.add_argument_group("course packs and slides")
    add_chapters(pack)
    pack.add_argument(
        "--appendices", metavar="LIST", help="none, or such as formulas,credits; default: all"
    )
    add_cover(pack)
    build.set_defaults(run=_build)

    serve = commands.add_parser("serve", parents=[common], help="preview the site while editing")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any")
    serve.set_defaults(run=_serve, only=None)
