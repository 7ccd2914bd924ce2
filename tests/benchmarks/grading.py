"""How long ``r2book grade`` takes for a class, beside nbgrader and otter-grader.

    python -m tests.benchmarks.grading            # three classes of 300; the peers take 10 of each
    python -m tests.benchmarks.grading --kinds    # the same without the peers
    python -m tests.benchmarks.grading --scale    # 10, 300 and 3,000, each graded twice; memory

The classes are an ordinary one, one that uses pandas, and one in which 80% of answers are wrong.
Everything runs on two cores, and every tool is given both. Times include start-up. The peers are
installed on first use, into an environment in r2book's cache. Needs Linux.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections import namedtuple
from contextlib import suppress
from pathlib import Path

import psutil

from tests.benchmarks.classroom import peers
from tests.benchmarks.classroom.students import CORE, make_class, write_download
from tests.benchmarks.measure import R2BOOK

CORES = 2
Graded = namedtuple("Graded", "seconds cpu megabytes totals")
KINDS = {"ordinary": {}, "pandas": {"tables": True}, "mostly wrong": {"mistake_rate": 0.8}}


def grade(folder, pupils, seed, watch_memory=False):
    """Run the real command: its seconds, CPU seconds and peak memory, and each student's total."""
    folder.mkdir(exist_ok=True)
    download, out = write_download(folder / "class.zip", pupils), folder / "out"
    options = ["--out", out, "--exercises", ",".join(CORE), "--seed", seed, "--jobs", CORES]
    command = [*R2BOOK, "grade", download, *map(str, options)]
    start, cpu, peak = time.perf_counter(), -sum(os.times()[2:4]), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        while watch_memory and process.poll() is None:
            peak = max(peak, tree_memory(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        errors = process.communicate()[1]
    seconds, cpu = time.perf_counter() - start, cpu + sum(os.times()[2:4])
    if process.returncode:
        raise SystemExit(f"r2book grade failed:\n{errors.decode()}")
    return Graded(seconds, cpu, peak / 1e6, checked_totals(out, pupils))


def checked_totals(out, pupils):
    """Each student must fail just the exercises that were given a mistake."""
    students = {
        each["id"]: each for each in json.loads((out / "results.json").read_bytes())["students"]
    }
    for pupil in pupils:
        student = students[str(pupil.number)]
        results = student["exercises"]
        statuses = {check["status"] for each in results.values() for check in each["checks"]}
        if student["status"] == "held" or "environment" in statuses:
            raise SystemExit(f"{pupil.number} is held")
        failed = {
            exercise
            for exercise in CORE
            for check in results[exercise]["checks"]
            if check["kind"] == "code" and check["score"] < check["max"]
        }
        if failed != pupil.slips:
            raise SystemExit(f"{pupil.number} erred in {set(pupil.slips)} but failed {failed}")
    return {id_: student["total"] for id_, student in students.items()}


def tree_memory(pid):
    """Proportional set sizes, which count once the pages that forked processes share."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in [top := psutil.Process(pid), *top.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                try:
                    total += process.memory_full_info().pss
                except psutil.AccessDenied:
                    total += process.memory_info().rss
    return total


def report(tool, count, seconds, remark=""):
    each = 1000 * seconds / count
    print(
        f"{tool:14}{count:6} notebooks {seconds:7.1f} s {each:8.1f} ms each  {remark}", flush=True
    )
    return each


def kinds_of_class(folder, size, seed, sample):
    """With a ``sample`` of 0, the peers are left out."""
    commands = sample and peers.install()
    for kind, options in KINDS.items():
        print(f"{kind}:")
        pupils = make_class(size, seed, **options)
        graded = grade(folder / kind, pupils, seed)
        ours = report("r2book", size, graded.seconds, f"{1000 * graded.cpu / size:.0f} ms of CPU")
        if not sample:
            continue
        tools, chosen = peers.Peers(commands, folder / kind, seed, CORES), pupils[:sample]
        expected = {str(pupil.number): graded.totals[str(pupil.number)] for pupil in chosen}
        for name, run in (("nbgrader", tools.nbgrader), ("otter-grader", tools.otter)):
            seconds, marks = run(chosen)
            if marks != expected:
                raise SystemExit(f"{name} gave {marks}, but r2book gave {expected}")
            ratio = 1000 * seconds / len(chosen) / ours
            report(name, len(chosen), seconds, f"the same marks; r2book is {ratio:.0f}× as fast")


def at_scale(folder, size, seed):
    for count in (10, size, 10 * size):
        pupils = make_class(count, seed)
        for run in ("first run", "no change"):
            graded = grade(folder / str(count), pupils, seed, watch_memory=True)
            remark = f"{graded.cpu:.1f} s of CPU; peak memory {graded.megabytes:.0f} MB in all"
            report(run, count, graded.seconds, remark)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--sample", type=int, default=10, help="how many the peers grade")
    parser.add_argument("--seed", type=int, default=1, help="of the classes and the hidden cases")
    parser.add_argument("--scale", action="store_true", help="no peers; three sizes of class")
    parser.add_argument("--kinds", action="store_true", help="no peers; three kinds of class")
    args = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    # As when installed, no tool compiles its modules again at each start.
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"):
        os.environ.pop(name, None)
    with tempfile.TemporaryDirectory() as folder:
        grade(Path(folder, "caches"), make_class(2, tables=True), args.seed)  # bytecode and fonts
        if args.scale:
            at_scale(Path(folder), args.students, args.seed)
        else:
            kinds_of_class(Path(folder), args.students, args.seed, 0 if args.kinds else args.sample)


if __name__ == "__main__":
    main()
