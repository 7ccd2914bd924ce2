"""Two ways to start a child: forked from a server and confined, or as a plain new Python."""

import contextlib
import os
import pickle
import queue
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from r2book.checking.calls import Task
from r2book.paths import PACKAGE, cache_folder
from r2book.sandbox.limits import Limits
from r2book.sandbox.readable import on_windows_drive, readable

_CHUNK = 2**16
_SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "MALLOC_ARENA_MAX": "1",
    # Arrays reuse freed memory, on huge pages. This saves a third of a child's page faults.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.mmap_threshold=0x2000000"
    ":glibc.malloc.trim_threshold=0x10000000",
    "MPLBACKEND": "agg",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}
#: What Python may need in order to start. No other variable is passed on.
_INHERITED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")


class IsolationUnavailable(Exception):
    """Students' code cannot be confined on this computer.

    ``windows_drive`` is the folder to move, if the cause is that it lies on a Windows drive under
    WSL2, where Landlock does not work. The cure is to keep it in the Linux home folder.
    """

    def __init__(self, reason: str, windows_drive: Path | None = None) -> None:
        super().__init__(reason)
        self.windows_drive = windows_drive


@dataclass
class Child:
    """A running child. ``read`` waits so many seconds: None is silence, and ``b""`` the end."""

    read: Callable[[float], bytes | None]
    write: Callable[[bytes], object]
    processes: Callable[[], list[psutil.Process]]
    scratch: Path


class Launcher:
    """Has one scratch folder for each slot, and at most one child in each at a time."""

    def __init__(self, slots: int, limits: Limits) -> None:
        self.limits = limits
        self.folder = Path(tempfile.mkdtemp(prefix="r2book-")).resolve()
        self._scratches = [self.folder / str(slot) for slot in range(slots)]
        for scratch in self._scratches:
            scratch.mkdir()

    def _command(self, module: str) -> list[str]:
        return [sys.executable, "-P", "-m", f"r2book.sandbox.{module}"]

    def _environment(self, home: Path) -> dict[str, str]:
        fonts = cache_folder() / "matplotlib"
        places = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(home))
        places |= {"SCIKIT_LEARN_DATA": str(home / "data"), "MPLCONFIGDIR": str(fonts)}
        here = ("", os.getcwd())
        places["PYTHONPATH"] = os.pathsep.join(each for each in sys.path if each not in here)
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        return _SETTINGS | places | inherited

    def load(self, tasks: Sequence[Task], hidden: Sequence[Path]) -> None:
        """Give the inputs that every child will need."""
        raise NotImplementedError

    def start(self, slot: int, wanted: int) -> contextlib.AbstractContextManager[Child]:
        """``wanted`` names libraries. On leaving, the child is dead and its folder empty."""
        raise NotImplementedError

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


class PlainLauncher(Launcher):
    """Needs no fork, so it works on macOS and Windows. It isolates nothing."""

    def load(self, tasks: Sequence[Task], hidden: Sequence[Path]) -> None:
        self._tasks = pickle.dumps(list(tasks))

    @contextlib.contextmanager
    def start(self, slot: int, wanted: int) -> Iterator[Child]:
        scratch = self._scratches[slot]
        process = psutil.Popen(
            self._command("child"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env=self._environment(scratch) | {"PATH": os.environ.get("PATH", "")},
        )
        chunks: queue.Queue[bytes] = queue.Queue(16)
        over = threading.Event()

        def pump() -> None:  # Windows cannot wait on a pipe with a timeout
            with process.stdout as pipe:
                while not over.is_set():
                    chunks.put(chunk := pipe.read1(_CHUNK))
                    if not chunk:
                        break

        def read(seconds: float) -> bytes | None:
            with contextlib.suppress(queue.Empty):
                return chunks.get(timeout=seconds)
            return None

        def write(data: bytes) -> None:
            process.stdin.write(data)
            process.stdin.flush()

        def family() -> list[psutil.Process]:  # on Windows, a venv's Python starts the real one
            return [process, *process.children(recursive=True)]

        threading.Thread(target=pump, daemon=True).start()
        try:
            with contextlib.suppress(OSError):
                write(self._tasks)
            yield Child(read, write, family, scratch)
        finally:
            with contextlib.suppress(psutil.Error):
                for member in family():
                    member.kill()
            process.wait()
            with contextlib.suppress(OSError):
                process.stdin.close()
            over.set()
            while read(0):
                pass
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir(exist_ok=True)


class ConfinedLauncher(Launcher):
    """Starts the fork server at once, so that it loads while the answer keys are made."""

    def __init__(self, slots: int, limits: Limits, landlock: bool = True) -> None:
        self._landlock = landlock
        if sys.platform != "linux":
            raise IsolationUnavailable("isolation needs Linux")
        if not os.path.exists("/proc/self/io"):
            raise IsolationUnavailable("this kernel does not count what a process writes")
        needed = (sys.prefix, sys.base_prefix, PACKAGE, tempfile.gettempdir(), cache_folder())
        if landlock and (folder := on_windows_drive(needed)):
            reason = f"Landlock does not work on a Windows drive, where {folder} lies"
            raise IsolationUnavailable(f"{reason}: move it to the Linux home folder", folder)
        super().__init__(slots, limits)
        self._control, theirs = socket.socketpair()
        self._lock = threading.Lock()
        self._log = self.folder / "log"
        with theirs, self._log.open("wb") as log:
            self._server = subprocess.Popen(
                [*self._command("forkserver"), str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self._environment(self.folder),
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def load(self, tasks: Sequence[Task], hidden: Sequence[Path]) -> None:
        data, fonts = self.folder / "data", cache_folder() / "matplotlib"
        data.mkdir(exist_ok=True)
        allowed = readable([data, fonts], [*hidden, self.folder]) if self._landlock else None
        try:
            with Connection(os.dup(self._control.fileno())) as messages:
                messages.send((list(tasks), allowed, list(map(str, self._scratches)), self.limits))
                messages.recv()
        except (EOFError, OSError) as error:
            self._server.wait()
            lines = self._log.read_text(errors="replace").strip().splitlines()
            raise IsolationUnavailable(lines[-1] if lines else "the fork server died") from error

    @contextlib.contextmanager
    def start(self, slot: int, wanted: int) -> Iterator[Child]:
        scratch = self._scratches[slot]
        ours, theirs = socket.socketpair()

        def read(seconds: float) -> bytes | None:
            if ours.gettimeout() != seconds:
                ours.settimeout(seconds)
            try:
                return ours.recv(_CHUNK)
            except TimeoutError:
                return None
            except ConnectionError:
                return b""

        with ours:
            with theirs, self._lock, contextlib.suppress(ConnectionError):
                socket.send_fds(self._control, [b"%8d%8d" % (slot, wanted)], [theirs.fileno()])
            pid = ours.recv(16, socket.MSG_WAITALL)
            self._require_server(bool(pid))
            process = psutil.Process(int(pid))
            try:
                yield Child(read, ours.sendall, lambda: [process], scratch)
            finally:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
                    while read(1):  # its end of the socket closes as it dies
                        pass
                    # It must have stopped writing before its folder is emptied.
                    while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                        time.sleep(0.001)
                if any(scratch.iterdir()):
                    # Folders may be nested deeper than shutil.rmtree can go.
                    subprocess.run(["find", scratch, "-mindepth", "1", "-delete"], check=True)
        self._require_server(self._server.poll() is None)

    def _require_server(self, alive: bool) -> None:
        """Children die with the server, which must not be put down to a student."""
        if not alive:
            raise IsolationUnavailable("the process that starts the sandboxes has died")

    def close(self) -> None:
        self._server.kill()
        self._server.wait()
        self._control.close()
        super().close()
