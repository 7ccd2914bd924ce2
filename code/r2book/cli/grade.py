"""``r2book grade`` and ``r2book gradescope``."""

import argparse
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from r2book.cli.common import (
    EXERCISES_HELP,
    NO_ISOLATION_HELP,
    positive_number,
    reports_bad_input,
    show,
    warn,
    whole_number,
)
from r2book.grading import LAYOUTS
from r2book.messages import LANGUAGES, text


def register(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "grade",
        help="grade a class",
        description="Grade files, folders, zips, and Moodle, Canvas or Chaoxing downloads. "
        "An output folder belongs to one assignment. Grading into it again adds to it, and with "
        "no PATH only applies your changes to adjustments.csv or to the exercises.",
    )
    parser.set_defaults(run=grade)
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="*", type=Path, help="the submissions")
    add("--out", metavar="DIR", type=Path, required=True, help="the folder for the results")
    add("--lang", choices=LANGUAGES, help=f"of feedback and reports (default: {LANGUAGES[0]})")
    add(
        "--exercises",
        metavar="ID,ID",
        help=f"{EXERCISES_HELP}; all; or the folder that assign wrote",
    )
    add("--seed", type=whole_number(0), help="of the hidden cases (default: drawn once)")
    add("--jobs", type=whole_number(1), help="submissions at a time (default: one per core)")
    add("--no-isolation", action="store_true", help=NO_ISOLATION_HELP)

    add = parser.add_argument_group("filling in your own gradebook").add_argument
    add("--gradebook", metavar="FILE", type=Path, help="Moodle worksheet, Canvas export or list")
    add("--column", metavar="TITLE", help="the column that takes the marks")
    add("--out-of", metavar="N", type=positive_number, help="full marks, if the file states none")
    add("--id-column", metavar="TITLE", help="the column that identifies students")
    add("--name-column", metavar="TITLE", help="the column of names; FAMILY+GIVEN for two; or none")
    add("--encoding", metavar="NAME", type=_encoding, help="of a CSV file that is not in UTF-8")
    add("--sheet", metavar="TITLE", help="the worksheet, if several list students")

    add = parser.add_argument_group("who is who").add_argument
    add(
        "--layout",
        choices=LAYOUTS,
        default="auto",
        help="plain: each file or folder in a PATH is a student; single: each PATH is one; "
        "inner: as plain, inside the lone folder that a PATH holds",
    )
    add("--name-encoding", metavar="NAME", type=_encoding, help="of names in zips, such as gbk")
    add("--replace", action="store_true", help="a name seen before is that student, in any folder")
    add("--forget-others", action="store_true", help="drop earlier students who are not in PATH")

    parser = commands.add_parser("gradescope", help="write an autograder zip for Gradescope")
    parser.set_defaults(run=gradescope)
    add = parser.add_argument
    add("--out", metavar="ZIP", type=Path, default=Path("autograder.zip"), help="the file to write")
    add("--lang", choices=LANGUAGES, default=LANGUAGES[0], help="of the feedback")
    add("--exercises", metavar="ID,ID", help=f"{EXERCISES_HELP} (default: all)")
    add("--seed", type=whole_number(0), help="of the hidden cases (default: drawn)")


@reports_bad_input
def grade(args: argparse.Namespace) -> int:
    from r2book.grading.classroom import Classroom, RunOptions
    from r2book.grading.record.folder import open_folder
    from r2book.grading.report.terminal import closing_lines
    from r2book.platforms.gradebook import GradebookOptions
    from r2book.questions.exercises import split_selection

    def arguments_of(kind: Any) -> dict[str, Any]:
        return {name: getattr(args, name) for name in kind.__dataclass_fields__ if name in args}

    options = RunOptions(
        selection=split_selection(args.exercises),
        isolation="none" if args.no_isolation else "full",
        gradebook_options=GradebookOptions(**arguments_of(GradebookOptions)),
        **arguments_of(RunOptions),
    )
    if args.no_isolation:
        warn(args, lambda lang: text("classroom.terminal.unisolated", lang))
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with open_folder(args.out) as store:
            classroom = Classroom(args.out, store, options)
            args.lang = classroom.record.lang if classroom.record.handins else args.lang
            with _bar(classroom.record.lang) as progress:
                classroom.read(progress)
            classroom.identify()
            show("\n".join(classroom.summary().how_identified()))
            with _bar(classroom.record.lang) as progress:
                classroom.mark(progress)
            show("\n".join(closing_lines(classroom.write())))
    except KeyboardInterrupt:
        warn(args, lambda lang: text("classroom.terminal.interrupted", lang))
        raise
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0


@reports_bad_input
def gradescope(args: argparse.Namespace) -> int:
    from r2book.grading.assignment import EVERY_EXERCISE, select
    from r2book.grading.classroom import draw_seed
    from r2book.grading.gradescope.bundle import write_bundle
    from r2book.questions.exercises import split_selection

    exercises = select(split_selection(args.exercises) or [EVERY_EXERCISE])
    seed = draw_seed() if args.seed is None else args.seed
    path = write_bundle(args.out, exercises, args.lang, seed)
    by_hand = sum(part.points for exercise in exercises for part in exercise.written)
    points = sum(exercise.points for exercise in exercises) - by_hand
    show(text("classroom.terminal.gradescope", args.lang, path=path, max=points))
    if by_hand:
        show(text("classroom.rubric.gradescope", args.lang, points=by_hand))
    return 0


@contextmanager
def _bar(lang: str) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on stderr for one step. In a log it is redrawn only now and then."""
    from tqdm import tqdm

    bars: list[tqdm] = []

    def progress(step: str, done: int, total: int) -> None:
        if not bars:
            shape = "{desc} {percentage:3.0f}% |{bar:24}| {n}/{total} [{elapsed}<{remaining}]"
            name = text(f"classroom.progress.{step}", lang)
            pause = 0.1 if sys.stderr.isatty() else 5
            bars.append(tqdm(total=total, desc=name, bar_format=shape, mininterval=pause))
        bars[0].update(done - bars[0].n)

    try:
        yield progress
    finally:
        for bar in bars:
            bar.close()


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "replace")
    except LookupError:
        raise argparse.ArgumentTypeError(f"unknown encoding: {name}") from None
    return name
