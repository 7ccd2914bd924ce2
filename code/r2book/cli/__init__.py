"""The ``r2book`` command."""

import argparse
from collections.abc import Sequence

from r2book.cli import bank, book, desk, evaluate, exam, exercise, export, grade, total, translate


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="r2book", description="Build the R² textbook, hand out its exercises and grade them."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (book, translate, exam, export, bank, exercise, grade, desk, total, evaluate):
        module.register(commands)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return 130
