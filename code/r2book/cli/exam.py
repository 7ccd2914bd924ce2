"""``r2book exam``."""

import argparse
import secrets
from pathlib import Path

from r2book.cli.book import add_chapters, add_cover, pack_options, publishing
from r2book.cli.common import whole_number
from r2book.messages import LANGUAGES

MAX_VERSIONS = 1000


def problem_options() -> argparse.ArgumentParser:
    """What an exam and an export share."""
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0])
    add_chapters(shared)
    shared.add_argument(
        "--seed", default=str(secrets.randbits(96)), help="default: a new one, which is recorded"
    )
    shared.add_argument("--bank", type=Path, metavar="DIR", help="add problems of your own")
    shared.add_argument("--only-bank", action="store_true", help="use none of the book's problems")
    return shared


def register(commands: argparse._SubParsersAction) -> None:
    exam = commands.add_parser(
        "exam", parents=[problem_options()], help="print equivalent versions of an exam, with keys"
    )
    exam.add_argument("--out", type=Path, required=True, metavar="DIR")
    exam.add_argument("--versions", type=whole_number(1), default=4, metavar="N", help="default: 4")
    exam.add_argument(
        "--problems", type=whole_number(1), metavar="N", help="on a paper; default: 20"
    )
    exam.add_argument(
        "--mix", default="", metavar="LIST", help="such as easy=30,medium=50,hard=20 or written=0"
    )
    exam.add_argument("--computer", action="store_true", help="allow problems that need Python")
    exam.add_argument("--title", default="", metavar="TEXT")
    exam.add_argument("--minutes", type=whole_number(1), metavar="N", help="the time allowed")
    add_cover(exam)
    exam.add_argument("--force", action="store_true", help="replace another exam in DIR")
    exam.set_defaults(run=_run)


@publishing
def _run(args: argparse.Namespace) -> None:
    from r2book.publishing.errors import BuildError
    from r2book.publishing.exams.blueprint import Requirements, choose, read_mix
    from r2book.publishing.exams.papers import Exam, write_exam
    from r2book.publishing.pdf.options import cover_line
    from r2book.publishing.problems.choosing import pool

    if args.versions > MAX_VERSIONS:
        raise BuildError(f"An exam has at most {MAX_VERSIONS:,} versions.")
    options, title = pack_options(args), cover_line("title", args.title)
    seed = cover_line("seed", args.seed)
    entries = pool(options.chapters, args.bank, book=not args.only_bank)
    own = {entry for entry in entries if entry.file.parent == args.bank}
    required = Requirements(args.problems, read_mix(args.mix), args.computer)
    chosen = choose(entries, own, required, seed)
    exam = Exam(chosen, seed, args.lang, args.versions, options, title, args.minutes)
    *papers, keys, record = write_exam(exam, args.out, args.force)
    print(*dict.fromkeys([papers[0], papers[-1]]), sep=" … ")
    print(keys)
    print(f"Seed {seed}, also in the keys and {record}. Keep it from students.")
