"""The process that runs one file. It writes one line of JSON per step and per answer."""

import io
import json
import os
import pickle
import sys
import time
import warnings
from typing import Any, BinaryIO, NoReturn

from r2book.checking.calls import Task
from r2book.checking.script import Script
from r2book.checking.stages import FileRunner, starters
from r2book.sandbox import libraries
from r2book.sandbox.own_files import OwnFiles


class _Discard(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def serve(tasks: list[Task], starter: Script, jobs: BinaryIO, out: BinaryIO) -> NoReturn:
    """Read the files, then run each stage that is asked for. Exit without any clean-up."""
    dumps, load, leave = json.JSONEncoder().encode, pickle.load, os._exit

    def send(*event: Any) -> None:
        out.write(dumps(event).encode() + b"\n")
        out.flush()

    try:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), _Discard(), _Discard()
        time.sleep = lambda seconds: None
        warnings.simplefilter("ignore")
        sources, index, stopped, wanted = load(jobs)
        libraries.load(wanted)
        data = {name: content for task in tasks for name, content in task.files.items()}
        prepare = OwnFiles(sources, sources[index], data).prepare
        runner = FileRunner(
            sources[index], starter, lambda role, key: send("step", role, key), stopped, prepare
        )
        while True:
            stage, ids = load(jobs)
            for id_, answer in runner.run([each for each in tasks if each.id in ids], stage):
                send("answer", id_, answer.to_json())
    finally:
        leave(0)


def silence() -> None:
    """Point the three standard streams at nothing."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(nothing, descriptor)
    os.close(nothing)


def main() -> NoReturn:
    """Serve in a freshly started Python, with no isolation."""
    jobs, out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence()
    tasks = pickle.load(jobs)
    serve(tasks, starters(tasks), jobs, out)


if __name__ == "__main__":
    main()
