"""The commands around an exercise: ``assign``, ``check`` and ``exercise``."""

import argparse
import sys
from pathlib import Path

from r2book.authoring.kinds import KINDS
from r2book.cli.common import EXERCISES_HELP, reports_bad_input, whole_number
from r2book.messages import LANGUAGES


def register(commands: argparse._SubParsersAction) -> None:
    assign = commands.add_parser("assign", help="write the students' starter files")
    assign.add_argument("folder", type=Path, metavar="DIR")
    assign.add_argument("--lang", choices=LANGUAGES, help="default: every language")
    assign.add_argument("--exercises", help=f"{EXERCISES_HELP} (default: all of the book's)")
    assign.add_argument("--force", action="store_true", help="replace files that have changed")
    assign.set_defaults(run=_assign)

    check = commands.add_parser("check", help="check your own answers on the public examples")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE")
    check.add_argument("--lang", choices=LANGUAGES, help="default: that of the starter")
    check.add_argument("--exercises", help=f"{EXERCISES_HELP}, or the path of r2book-checks.json")
    check.set_defaults(run=_check)

    exercise = commands.add_parser("exercise", help="start or verify an exercise of your own")
    actions = exercise.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="write a small working exercise to edit")
    new.add_argument("folder", type=Path, metavar="DIR", help="its name is the exercise's id")
    new.add_argument("--lang", choices=LANGUAGES, help="default: every language")
    new.add_argument("--kind", choices=KINDS, default=KINDS[0], help="default: %(default)s")
    new.set_defaults(run=_new)
    verify = actions.add_parser("verify", help="find the faults of exercises")
    verify.add_argument("paths", nargs="+", metavar="PATH", help="a folder, or an id of the book's")
    verify.add_argument(
        "--seeds", type=whole_number(1), default=20, help="how many to try (default: 20)"
    )
    verify.set_defaults(run=_verify)


@reports_bad_input
def _assign(args: argparse.Namespace) -> int:
    from r2book.authoring.assign import assign
    from r2book.questions.exercises import load_exercises, split_selection

    exercises = load_exercises(split_selection(args.exercises))
    languages = [args.lang] if args.lang else LANGUAGES
    print(*assign(args.folder, exercises, languages, force=args.force), sep="\n")
    return 0


@reports_bad_input
def _check(args: argparse.Namespace) -> int:
    from r2book.authoring.check import CheckError, check_files

    try:
        return 0 if check_files(args.files, args.lang, args.exercises) else 1
    except CheckError as error:
        print(error, file=sys.stderr)
        return 2


@reports_bad_input
def _new(args: argparse.Namespace) -> int:
    from r2book.authoring.scaffold import scaffold

    print(*scaffold(args.folder, args.lang, args.kind), sep="\n")
    print(f"Edit these, then run: r2book exercise verify {args.folder}")
    return 0


@reports_bad_input
def _verify(args: argparse.Namespace) -> int:
    from r2book.authoring.verify import graded_faults, verify
    from r2book.grading.mark.marker import IsolationUnavailable
    from r2book.questions.exercises import (
        ExerciseError,
        find_folders,
        load_exercise,
        require_compatible,
    )

    status, found = 0, []
    for folder in [folder for path in args.paths for folder in find_folders(path)]:
        try:
            exercise = load_exercise(folder)
            found.append((exercise, verify(exercise, args.seeds)))
        except ExerciseError as error:
            print(error, file=sys.stderr)
            status = 2
    sound = require_compatible(exercise for exercise, faults in found if not faults)
    try:
        graded = graded_faults(sound, "full")
    except IsolationUnavailable as error:
        print(f"The solutions are graded without isolation: {error}", file=sys.stderr)
        graded = graded_faults(sound, "none")
    for exercise, faults in found:
        faults = faults or graded[exercise.id]
        facts = f"{exercise.points:g} points, {len(exercise.mistakes)} known mistakes"
        print(f"{exercise.id}: {'FAILED' if faults else 'ok'} ({facts}, {args.seeds} seeds)")
        for fault in faults:
            print(f"  - {fault}")
        status = max(status, int(bool(faults)))
    return status
