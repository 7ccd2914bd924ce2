"""The ``evaluate`` command: a report on the user's own table."""

import argparse
import csv
import sys
from pathlib import Path

from r2book.cli.common import show
from r2book.messages import LANGUAGES, set_language, text

_MARKS = {"point": ".", "comma": ","}


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("evaluate", help="report on a regression, from your own table")
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a CSV or xlsx file")
    add("--target", required=True, metavar="COLUMN", help="the dependent variable")
    add("--out", required=True, type=_report_path, metavar="REPORT.html")
    add("--features", type=_names, metavar="A,B", help="default: every usable column")
    add("--predictions", metavar="COLUMN", help="judge these predictions, and fit nothing")
    add("--categories", type=_names, default=[], metavar="A,B", help="numbers that are only codes")
    add("--lang", choices=LANGUAGES, default=LANGUAGES[0], help="default: %(default)s")
    add("--sheet", metavar="NAME", help="default: the worksheet that has the target")
    add("--encoding", metavar="NAME", help="of a CSV that is not UTF-8, such as gb18030 or cp1258")
    add("--decimal", choices=_MARKS, help="the decimal mark, if 1.234 could be read two ways")
    add("--dates", choices=("dmy", "mdy"), help="the order, if 01/02/2024 could be read two ways")
    parser.set_defaults(run=_evaluate)


def _names(value: str) -> list[str]:
    """Names between commas. One that has a comma in it is put in double quotes."""
    separator = "，" if "，" in value and "," not in value else ","
    names = next(
        csv.reader([" ".join(value.splitlines())], delimiter=separator, skipinitialspace=True)
    )
    return [name for name in names if name.strip()]


def _report_path(value: str) -> Path:
    if Path(value).suffix.lower() not in (".html", ".htm"):  # so that no data file is overwritten
        raise argparse.ArgumentTypeError("must end in .html")
    return Path(value)


def _evaluate(args: argparse.Namespace) -> int:
    from r2book.evaluation import evaluate, read_dataset, render, summary
    from r2book.tables import check_size

    set_language(args.lang)
    path = args.file
    try:
        check_size(path.stat().st_size)
        result = evaluate(
            read_dataset(
                path.read_bytes(), target=args.target, sheet=args.sheet, encoding=args.encoding
            ),
            args.target,
            features=args.features,
            predictions=args.predictions,
            categories=args.categories,
            decimal=_MARKS.get(args.decimal),
            dates=args.dates,
        )
        page, path = render(result, args.lang, path.name), args.out
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(page.encode(errors="replace"))
    except ValueError as error:  # a TableError, or one of the library's refusals
        print(f"{path}: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        cause = "unreadable" if path is args.file else "unwritable"
        print(f"{path}: {text(f'evaluation.errors.{cause}', why=error.strerror)}", file=sys.stderr)
        return 2
    show(f"{summary(result, args.lang)}\n{text('evaluation.written', path=path)}")
    return 0
