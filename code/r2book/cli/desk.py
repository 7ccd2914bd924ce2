"""``r2book desk``."""

import argparse
from pathlib import Path
from typing import Literal

from r2book.cli.common import NO_ISOLATION_HELP, reports_bad_input, show, whole_number
from r2book.messages import LANGUAGES


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser("desk", help="hand out, grade and return homework in the browser")
    parser.set_defaults(run=desk)
    add = parser.add_argument
    add("out", metavar="DIR", type=Path, help="the output folder of one assignment, new or not")
    add("--lang", choices=LANGUAGES, help="of the desk and the feedback (default: as before)")
    add("--port", type=whole_number(0), default=0, help="default: any that is free")
    add("--no-browser", action="store_true", help="only print the address")
    add("--no-isolation", action="store_true", help=NO_ISOLATION_HELP)


@reports_bad_input
def desk(args: argparse.Namespace) -> int:
    from r2book.desk.server import serve

    isolation: Literal["none", "full"] = "none" if args.no_isolation else "full"
    serve(args.out, args.lang, isolation, args.port, not args.no_browser, show)
    return 0
