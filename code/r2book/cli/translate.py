"""``r2book translate``."""

import argparse

from r2book.cli.book import publishing
from r2book.messages import LANGUAGES


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "translate", help="write the files that a language lacks, and list what is left to do"
    )
    parser.add_argument("lang", choices=LANGUAGES, help="one of LANGUAGES in r2book/messages.py")
    parser.set_defaults(run=_run)


@publishing
def _run(args: argparse.Namespace) -> None:
    from r2book.publishing.translation.check import require_translations
    from r2book.publishing.translation.skeleton import write_skeleton

    for file in write_skeleton(args.lang):
        print(file)
    require_translations([args.lang])
    print(f"Everything is translated into {args.lang}.")
