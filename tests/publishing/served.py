"""``r2book serve`` at work on a book, for tests and for the benchmark."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request


class Served:
    def __init__(self, process):
        self.process = process
        found = next(filter(None, (re.search(r"http://\S+", line) for line in process.stdout)))
        self.address = found[0]

    def _open(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(self.address + urllib.parse.quote(path), timeout=600)

    def get(self, path):
        """A file's bytes, or the HTTP status if it is refused."""
        try:
            with self._open(path) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            with error:
                return error.code

    def text(self, path):
        return self.get(path).decode()

    def status(self, lang="vi"):
        """What a browser is told."""
        with self._open(f"{lang}/.events") as events:
            return json.loads(events.readline().removeprefix(b"data: "))

    def stop(self, number=signal.SIGINT):
        """Signal the server alone, which has to end the rest."""
        self.process.send_signal(number)
        self.process.communicate(timeout=120)


def eventually(holds, seconds=180):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextlib.contextmanager
def serving(*flags, cwd, env):
    command = [sys.executable, "-m", "r2book", "serve", "--port", "0", *flags]
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "start_new_session": True}
    with subprocess.Popen(command, cwd=cwd, env=env, **options) as process:
        try:
            served = Served(process)
            yield served
            if process.poll() is None:
                served.stop()
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
