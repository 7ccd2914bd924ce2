"""The test that a confined child must pass before any student's code runs."""

import tempfile

from r2book.checking.calls import Task
from r2book.checking.sources import Source
from r2book.sandbox.launchers import IsolationUnavailable, Launcher
from r2book.sandbox.supervisor import Supervisor

TASK = Task("_self_test", "", (), 10, [()])
#: Every try is harmless if it succeeds: it aims at a file made for it, or at the child itself.
_PROBE = """
import os, socket

def _fork():
    if os.fork() == 0:
        os._exit(0)

def _self_test():
    with open("own.txt", "w") as own:
        own.write("the scratch folder works")
    os.remove("own.txt")
    tries = dict(
        read=lambda: open(CANARY).read(),
        write=lambda: open(CANARY, "a").close(),
        chmod=lambda: os.chmod(CANARY, 0o600),
        socket=lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM).close(),
        signal=lambda: os.kill(os.getpid(), 0),
        fork=_fork,
    )
    allowed = []
    for name, attempt in tries.items():
        try:
            attempt()
            allowed.append(name)
        except PermissionError:
            pass
    return allowed
"""


def self_test(launcher: Launcher, landlock: bool = True) -> None:
    """Raise unless every guard holds. The launcher must have been given ``TASK``."""
    with tempfile.NamedTemporaryFile(dir=launcher.folder) as canary:
        code = f"CANARY = {canary.name!r}\n{_PROBE}"
        try:
            with Supervisor(launcher, 0, [TASK], [Source("a.py", (code,), False)]) as supervisor:
                answers = supervisor.run(0, "jupyter", [TASK.id])
        except ChildProcessError as error:
            raise IsolationUnavailable("the kernel refused to confine a process") from error
    outcome = answers[TASK.id].snapshots[0][0]
    if problem := outcome.problem:
        raise IsolationUnavailable(f"the self-test failed: {problem.kind} {problem.detail}".strip())
    if allowed := [name for name in outcome.value if landlock or name not in ("read", "write")]:
        raise IsolationUnavailable(f"the sandbox does not block: {', '.join(allowed)}")
