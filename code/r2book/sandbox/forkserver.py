"""The fork server: it imports the libraries once, then forks a confined child for each request.

A fork copies memory, so this process never sees a solution, a submission or an answer. Each child
gets its job, and sends its results, over a socket whose other end the coordinator holds.
"""

import gc
import os
import socket
import sys
import tempfile
import warnings
from multiprocessing.connection import Connection
from typing import NoReturn

from r2book.checking.calls import Task
from r2book.checking.script import Script
from r2book.checking.stages import starters
from r2book.sandbox import child, warm_up
from r2book.sandbox.confinement import Sandbox


def main() -> NoReturn:
    gc.disable()
    control = socket.socket(fileno=int(sys.argv[1]))
    messages = Connection(os.dup(control.fileno()))
    warnings.simplefilter("ignore")
    warm_up.load_common()
    tasks, readable, scratches, limits = messages.recv()
    sandboxes = [Sandbox(readable, scratch, limits) for scratch in scratches]
    starter = starters(tasks)
    tempfile.tempdir = None
    messages.send("ready")
    child.silence()
    last: dict[int, int] = {}
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, 16, 1)
        if not request:
            os._exit(0)  # the kernel then kills any child that is left
        slot, wanted = map(int, request.split())
        warm_up.prepare(wanted)
        if slot in last:
            # Only now may its id be reused: the coordinator has finished with that child.
            os.waitpid(last[slot], 0)
        last[slot] = os.fork()
        if last[slot] == 0:
            try:
                _child(sandboxes[slot], descriptors[0], tasks, starter)
            finally:
                os._exit(1)
        os.close(descriptors[0])


def _child(sandbox: Sandbox, descriptor: int, tasks: list[Task], starter: Script) -> None:
    gc.set_threshold(50_000)
    gc.enable()
    os.write(descriptor, b"%16d" % os.getpid())
    sandbox.enter(keep=descriptor)
    with open(descriptor, "rb", closefd=False) as jobs:
        child.serve(tasks, starter, jobs, os.fdopen(descriptor, "wb"))


if __name__ == "__main__":
    main()
