"""Node and the pinned npm packages, installed once into the user's cache."""

import atexit
import contextlib
import os
import shutil
import subprocess
import threading
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from r2book.paths import cache_folder
from r2book.publishing.errors import BuildError
from r2book.storage import digest

WEB = Path(__file__).parent / "web"
_ASKING = threading.Lock()


def _program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildError(f"Building the book needs Node.js 20 or newer: `{name}` is not on PATH.")
    return found


def _run(args: list[str], **options: Any) -> str:
    done = subprocess.run(args, capture_output=True, encoding="utf-8", **options)
    if done.returncode:
        raise BuildError(f"{' '.join(args[:2])} failed:\n{done.stderr or done.stdout}")
    return str(done.stdout)


@cache
def modules(project: Path = WEB) -> Path:
    """The ``node_modules`` folder that matches a project's ``package-lock.json``."""
    lock = project / "package-lock.json"
    folder = cache_folder() / "node" / digest(lock)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "ready").exists():
            shutil.copyfile(lock, folder / lock.name)
            shutil.copyfile(project / "package.json", folder / "package.json")
            npm_cache = f"--cache={folder.parent / 'downloads'}"
            flags = ["--ignore-scripts", "--no-audit", "--no-fund", npm_cache]
            _run([_program("npm"), "ci", *flags], cwd=folder, input="")
            (folder / "ready").touch()
    return folder / "node_modules"


def _node(script: Path, *arguments: str | Path) -> dict[str, Any]:
    """How to start a script so that its ``require`` finds the pinned packages."""
    command = [_program("node"), str(script), *map(str, arguments)]
    return {"args": command, "env": {**os.environ, "NODE_PATH": str(modules())}}


def run(script: Path, *arguments: str | Path, stdin: str = "") -> str:
    """Run a Node script, and return what it prints."""
    return _run(**_node(script, *arguments), input=stdin)


@cache
def _started(script: Path, parent: int) -> Any:
    """A forked ``parent`` starts its own. The script ends when its input does."""
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen(**_node(script), **pipes, encoding="utf-8")
    atexit.register(process.communicate)
    return process


def ask(script: Path, line: str) -> str:
    """The answer of a script that keeps running, and prints a line for each that it reads."""
    with _ASKING:
        process = _started(script, os.getpid())
        with contextlib.suppress(OSError):
            print(line, file=process.stdin, flush=True)
        if answer := process.stdout.readline():
            return str(answer)
        _started.cache_clear()
        raise BuildError(f"node {script} has stopped.")
