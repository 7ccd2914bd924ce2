"""``r2book bank``: start and verify a folder of problems."""

import argparse
from pathlib import Path

from r2book.cli.common import reports_bad_input, whole_number
from r2book.messages import LANGUAGES


def register(commands: argparse._SubParsersAction) -> None:
    bank = commands.add_parser("bank", help="start or verify problems of your own")
    actions = bank.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="write a few working problems to edit")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--lang", choices=LANGUAGES, help="default: every language")
    new.set_defaults(run=_new)
    verify = actions.add_parser("verify", help="find the faults of problems")
    verify.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a folder or .yml file")
    verify.add_argument("--seeds", type=whole_number(1), default=200, help="default: %(default)s")
    verify.set_defaults(run=_verify)
    show = actions.add_parser("show", help="print problems with their numbers, as Markdown")
    show.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a folder or .yml file")
    show.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0])
    show.add_argument("--seed", default="0")
    show.add_argument("--no-key", action="store_true", help="leave out answers and solutions")
    show.set_defaults(run=_show)


def _entries(paths: list[Path]) -> list:
    from r2book.questions.bank.files import load_bank, load_file

    return [entry for path in paths for entry in (load_file if path.is_file() else load_bank)(path)]


@reports_bad_input
def _new(args: argparse.Namespace) -> int:
    from r2book.authoring.scaffold import scaffold_bank

    print(*scaffold_bank(args.folder, args.lang), sep="\n")
    print(f"Edit these, then run: r2book bank verify {args.folder}")
    return 0


@reports_bad_input
def _verify(args: argparse.Namespace) -> int:
    from r2book.authoring.verify_bank import verify

    status = 0
    for entry in _entries(args.paths):
        faults = verify(entry, args.seeds)
        drawn = f"{args.seeds} seeds" if entry.numbers else "fixed"
        print(f"{entry.key}: {'FAILED' if faults else 'ok'} ({entry.problem.kind}, {drawn})")
        for fault in faults:
            print(f"  - {fault}")
        status |= bool(faults)
    return status


@reports_bad_input
def _show(args: argparse.Namespace) -> int:
    from r2book.authoring.preview import preview
    from r2book.questions.bank.variant import draw

    for entry in _entries(args.paths):
        print(preview(draw(entry, args.seed, args.lang), key=not args.no_key), end="\n\n")
    return 0
