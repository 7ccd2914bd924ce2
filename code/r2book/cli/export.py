"""``r2book export``."""

import argparse
from importlib import import_module
from pathlib import Path

from r2book.cli.book import pack_options, publishing
from r2book.cli.common import whole_number
from r2book.cli.exam import problem_options
from r2book.publishing.errors import BuildError
from r2book.publishing.exports import FORMATS
from r2book.storage import write_whole

MAX_VARIANTS = 300


def register(commands: argparse._SubParsersAction) -> None:
    export = commands.add_parser(
        "export", parents=[problem_options()], help="write the problems for a platform's quiz"
    )
    export.add_argument("format", choices=FORMATS, help="qti is for Canvas")
    export.add_argument("--out", type=Path, required=True, metavar="FILE")
    export.add_argument(
        "--variants",
        type=whole_number(1),
        default=10,
        metavar="N",
        help="of each problem; default: 10",
    )
    export.set_defaults(run=_run)


@publishing
def _run(args: argparse.Namespace) -> None:
    from r2book.publishing.exports.export import gather
    from r2book.publishing.pdf.options import cover_line
    from r2book.publishing.problems.choosing import pool

    if args.out.suffix.lower() != (ending := FORMATS[args.format]) or args.out.is_dir():
        raise BuildError(f"--out must name a {ending} file, such as questions{ending}.")
    if args.variants > MAX_VARIANTS:
        raise BuildError(f"A problem is exported in at most {MAX_VARIANTS} variants.")
    seed = cover_line("seed", args.seed)
    entries = pool(pack_options(args).chapters, args.bank, book=not args.only_bank)
    export = gather(entries, args.variants, seed, args.lang)
    write_whole(args.out, import_module(f"r2book.publishing.exports.{args.format}").write(export))
    questions = sum(len(group.variants) for group in export.groups)
    print(f"{args.out}: {len(entries):,} problems, {questions:,} questions")
    print(f"Seed {seed}, also in the file. Keep both from students.")
