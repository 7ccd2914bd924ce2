"""``r2book total``."""

import argparse
import re
from pathlib import Path

from r2book.cli.common import positive_number, reports_bad_input, show
from r2book.messages import LANGUAGES


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("total", help="add up the term's marks")
    parser.set_defaults(run=total)
    add = parser.add_argument
    add("folders", metavar="DIR", nargs="+", type=Path, help="the assignments' output folders")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for the table")
    add("--weights", metavar="W,W", type=_weights, help="one for each DIR (default: its points)")
    add(
        "--out-of", metavar="N", type=positive_number, help="full marks (default: the weights' sum)"
    )
    add(
        "--lang",
        choices=LANGUAGES,
        help="of messages and of totals.xlsx (default: that of the first DIR)",
    )


@reports_bad_input
def total(args: argparse.Namespace) -> int:
    from r2book.grading.totals import write_totals

    show("\n".join(write_totals(args.folders, args.out, args.weights, args.out_of, args.lang)))
    return 0


def _weights(given: str) -> list[float]:
    return [positive_number(each.strip(" %")) for each in re.split("[,，]", given)]
