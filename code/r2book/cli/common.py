"""What the commands share: types of arguments, printing, and the handling of bad input."""

import argparse
import functools
import math
import sys
from collections.abc import Callable

from r2book.messages import LANGUAGES

Command = Callable[[argparse.Namespace], int]
EXERCISES_HELP = "ids of the book's exercises and folders of your own, separated by commas"
NO_ISOLATION_HELP = "run students' code with all your rights"


def reports_bad_input(command: Command) -> Command:
    """Make a command answer bad input with a message and the status 2, not a traceback."""

    @functools.wraps(command)
    def run(args: argparse.Namespace) -> int:
        from r2book.platforms.refusal import Refusal
        from r2book.questions.reading import ExerciseError

        try:
            return command(args)
        except Refusal as refusal:
            warn(args, refusal.message)
        except (ExerciseError, OSError) as error:
            print(error, file=sys.stderr)
        return 2

    return run


def warn(args: argparse.Namespace, message: Callable[[str], str]) -> None:
    """Print to stderr in the language of ``--lang``, or in every language if none is known."""
    for lang in [args.lang] if getattr(args, "lang", None) else LANGUAGES:
        print(message(lang), file=sys.stderr)


def show(words: str) -> None:
    """Print even where the terminal's encoding lacks some of the letters."""
    encoding = sys.stdout.encoding or "utf-8"
    print(words.encode(encoding, "replace").decode(encoding), flush=True)


def whole_number(least: int) -> Callable[[str], int]:
    def parse(value: str) -> int:
        if not value.isdecimal() or int(value) < least:
            raise argparse.ArgumentTypeError(f"must be a whole number, {least} or more")
        return int(value)

    return parse


def positive_number(value: str) -> float:
    if not 0 < float(value) < math.inf:
        raise argparse.ArgumentTypeError("must be a positive number")
    return float(value)
