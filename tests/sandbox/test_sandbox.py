"""Each guard, tried on files, listeners and processes that these tests make."""

import contextlib
import json
import os
import pickle
import socket
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

import psutil
import pytest

from r2book.checking.calls import Task
from r2book.grading.mark.marker import IsolationUnavailable
from r2book.sandbox import launchers, selftest
from r2book.sandbox.launchers import ConfinedLauncher, PlainLauncher
from r2book.sandbox.readable import on_windows_drive, readable
from r2book.sandbox.supervisor import Supervisor
from tests.grading.marking import CORE, FIRST, SHORT, doing, mark, quick_marker, script

pytestmark = pytest.mark.slow

TASK = Task("attempt", "", (), 5, [()])
Mount = namedtuple("Mount", "mountpoint fstype")
# Capabilities are given up for good, by this process and all that it starts.
UNPRIVILEGED = (
    "ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())"
)
OLD_LANDLOCK = "import landlockpy._syscall as s; s.abi_version = lambda: 1"


def patched(code):
    """A launcher whose fork server first runs some code."""

    class Patched(ConfinedLauncher):
        def _command(self, module):
            main = f"from r2book.sandbox.{module} import main; main()"
            return [sys.executable, "-P", "-c", f"import ctypes; {code}; {main}"]

    return Patched


@contextlib.contextmanager
def launched(kind, hidden=()):
    launcher = kind(2, SHORT)
    try:
        launcher.load([TASK, selftest.TASK], hidden)
        yield launcher
    finally:
        launcher.close()


@pytest.fixture(
    scope="module", params=["pass", f"{UNPRIVILEGED}; {OLD_LANDLOCK}"], ids=["now", "abi1"]
)
def launcher(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEACHERS_NOTE", "private")
        with launched(patched(request.param)) as launcher:
            yield launcher


def attempt(launcher, code, slot=0):
    """What some code returns in a child, or else the name or kind of its problem."""
    body = "".join(f"    {line}\n" for line in code.split("\n"))
    source = f"import ctypes, fcntl, mmap, os, resource, socket\ndef attempt():\n{body}"
    with Supervisor(launcher, slot, [TASK], [script(source)]) as supervisor:
        answers = supervisor.run(0, "jupyter", ["attempt"])
    outcome = answers["attempt"].snapshots[0][0]
    return (outcome.problem.name or outcome.problem.kind) if outcome.problem else outcome.value


@contextlib.contextmanager
def started(launcher, code):
    """A child that has read a file, and waits to be told what to run."""
    with launcher.start(0, 0) as child:
        child.write(pickle.dumps(([script(code)], 0, {}, 0)))
        assert child.read(60)
        yield child


def test_the_self_test_passes(launcher):
    assert selftest.self_test(launcher) is None


@pytest.mark.parametrize(
    "code",
    [
        "open(P).read()",
        "os.listdir(os.path.dirname(P))",
        "open(P, 'a')",
        "open(P + '.new', 'w')",
        "os.mkdir(P + '.new')",
        "os.remove(P)",
        "os.rename(P, 'taken')",
        "os.link(P, 'linked')",
        "os.symlink(P, 'linked')",
        "os.chmod(P, 0o777)",
        "os.chown(P, os.getuid(), -1)",
        "os.utime(P, (0, 0))",
        "os.truncate(P, 0)",
        "os.open(P, os.O_RDONLY | os.O_TRUNC)",
        "os.setxattr(P, 'user.a', b'b')",
    ],
)
def test_the_teachers_files_are_out_of_reach(launcher, tmp_path, code):
    file = tmp_path / "classmate.py"
    file.write_text("private")
    before = file.stat()
    assert attempt(launcher, f"P = {str(file)!r}\n{code}") == "PermissionError"
    after = file.stat()
    assert (after.st_mode, after.st_mtime_ns) == (before.st_mode, before.st_mtime_ns)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["private"]


@pytest.mark.parametrize(
    "code", ["os.open(P, os.O_RDONLY | os.O_TRUNC)", "os.fchmod(os.open(P, 0), 0)", "open(P, 'w')"]
)
def test_a_readable_file_cannot_be_changed(launcher, code):
    file = launcher.folder / "data" / "shared.txt"
    file.write_text("shared")
    assert attempt(launcher, f"return open({str(file)!r}).read()") == "shared"
    assert attempt(launcher, f"P = {str(file)!r}\n{code}") == "PermissionError"
    assert file.read_text() == "shared"


@pytest.mark.parametrize("name", ["solution.py", "cases.py", "exercise.yml"])
def test_an_exercises_files_are_unreadable(launcher, name):
    assert (
        attempt(launcher, f"open({str(CORE['r2_by_hand'].folder / name)!r})") == "PermissionError"
    )


def test_no_environment_descriptor_or_capability_is_inherited(launcher):
    assert "TEACHERS_NOTE" not in attempt(launcher, "return list(os.environ)")
    for name in ("environ", "mem", "cmdline"):
        assert attempt(launcher, f"open('/proc/{os.getpid()}/{name}')") == "PermissionError"
    count = "return sum(ctypes.CDLL(None).fcntl(fd, fcntl.F_GETFD) >= 0 for fd in range(1024))"
    assert attempt(launcher, count) == 4
    with started(launcher, "pass") as child:
        status = Path(f"/proc/{child.processes()[0].pid}/status").read_text()
    assert "CapEff:\t0000000000000000" in status


def test_no_socket_reaches_a_listener(launcher, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a Unix socket's path must be short
    for family, kind, address in [
        (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        (socket.AF_UNIX, socket.SOCK_DGRAM, "listener"),
    ]:
        with socket.socket(family, kind) as listener:
            listener.bind(address)
            listener.setblocking(False)
            if kind == socket.SOCK_STREAM:
                listener.listen()
            target = str(tmp_path / address) if family == socket.AF_UNIX else listener.getsockname()
            code = f"s = socket.socket({int(family)}, {int(kind)})\n"
            code += f"s.connect({target!r})\ns.send(b'x')"
            assert attempt(launcher, code) == "PermissionError"
            with pytest.raises(BlockingIOError):
                listener.accept() if kind == socket.SOCK_STREAM else listener.recv(1)


def test_no_other_process_can_be_signalled_or_limited(launcher):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        for code in (
            "os.kill(PID, 9)",
            "os.pidfd_open(PID)",
            "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, PID)",
            "resource.prlimit(PID, resource.RLIMIT_CPU, (0, 0))",
            "os.setpriority(os.PRIO_PROCESS, PID, 19)",
        ):
            assert attempt(launcher, f"PID = {bystander.pid}\n{code}") == "PermissionError"
        assert bystander.poll() is None


@pytest.mark.parametrize(
    "code",
    [
        "os.fork()",
        "import subprocess\nsubprocess.run(['/bin/true'])",
        "os.execv('/bin/true', ['a'])",
    ],
)
def test_no_process_can_be_started(launcher, code):
    assert attempt(launcher, code) == "PermissionError"


@pytest.mark.parametrize(
    "code",
    [
        "return len(bytearray(2 * 2**30))",
        "for n in range(10**6):\n    open(str(n % 900), 'ab').write(bytes(10_000))",
        "while True:\n    open('a', 'wb').write(bytes(100_000))\n    os.remove('a')",
        "for n in range(10**6):\n    open(str(n), 'w').close()",
        "while True:\n    os.mkdir('a')\n    os.chdir('a')",
        "import threading as t\nt.stack_size(2**16)\n"
        "for _ in range(100):\n    t.Thread(target=t.Event().wait).start()\nwhile True: pass",
        "while True:\n    for fd in range(3, 64):\n"
        "        ctypes.CDLL(None).write(fd, b' ' * 9999, 9999)",
    ],
    ids=["memory", "many files", "deleted files", "empty files", "nesting", "threads", "output"],
)
def test_resources_are_bounded(launcher, code):
    assert attempt(launcher, code) == "resources"
    assert attempt(launcher, "return os.listdir()") == []


def test_limits_cannot_be_got_round(launcher):
    assert attempt(launcher, "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))") == "ValueError"
    file = "f = open('a', 'w+b')\nf.truncate(4096)\n"
    assert attempt(launcher, file + "mmap.mmap(f.fileno(), 4096)") == "PermissionError"
    assert attempt(launcher, "os.memfd_create('a')") == "PermissionError"


def test_a_child_cannot_read_the_scratch_folder_of_another(launcher):
    other = launcher.folder / "1" / "work.txt"
    other.write_text("private")
    assert attempt(launcher, f"open({str(other)!r})") == "PermissionError"
    assert attempt(launcher, f"return open({str(other)!r}).read()", slot=1) == "private"


def test_a_childs_memory_holds_no_key_and_no_earlier_submission():
    def holds(process, words):
        found = set()
        with open(f"/proc/{process.pid}/mem", "rb", buffering=0) as memory:
            for region in process.memory_maps(grouped=False):
                if region.perms.startswith("rw"):
                    start, end = (int(each, 16) for each in region.addr.split("-"))
                    memory.seek(start)
                    content = memory.read(end - start)
                    found |= {word for word in words if word.encode() in content}
        return found

    with quick_marker() as marker:
        mark(marker, script(FIRST, "a_classmates_variable = 1"))
        with started(marker._launcher, "while 'spinning': pass") as child:
            words = {"spinning", "a_classmates_variable", "1 - ss_res / ss_tot,", "means_for_sums"}
            assert holds(child.processes()[0], words) == {"spinning"}


def test_nothing_is_left_behind():
    before = set(psutil.Process().children(recursive=True))
    with quick_marker() as marker:
        mark(marker, script(FIRST))
        folder = marker._launcher.folder
    assert set(psutil.Process().children(recursive=True)) == before
    assert not folder.exists()


def test_hidden_folders_are_carved_out_of_libraries_and_the_reverse(tmp_path, monkeypatch):
    """A venv in the teacher's folder holds a wheel's exercises and, oddly, the submissions."""
    site = tmp_path / "venv" / "site-packages"
    names = ["marks.csv", "r2book/content/solution.py", "work/an.py", "r2book/code.py", "lib/a.py"]
    files = [tmp_path / names[0], *(site / name for name in names[1:])]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("open")
    (site / "link").symlink_to(site / "work")
    files.insert(0, site / "link" / "an.py")
    sites = sys.modules["site"].getsitepackages()
    monkeypatch.setattr("site.getsitepackages", lambda: [*sites, str(site)])
    assert readable([], [tmp_path])[str(site / "lib")] == "tree"
    with launched(ConfinedLauncher, [tmp_path, site / "work"]) as launcher:
        found = [attempt(launcher, f"return open({str(file)!r}).read()") for file in files]
    assert found == ["PermissionError"] * 4 + ["open"] * 2


def test_on_pythonpath_only_installed_packages_are_readable(tmp_path, monkeypatch):
    (tmp_path / "extra-1.dist-info").mkdir()
    (tmp_path / "extra-1.dist-info" / "RECORD").write_text("extra.py,,\n../bin/extra,,\n")
    for name in ("extra.py", "notes.py"):
        (tmp_path / name).write_text("VALUE = 1")
    monkeypatch.syspath_prepend(tmp_path)
    with launched(ConfinedLauncher) as launcher:
        assert attempt(launcher, "import extra\nreturn extra.VALUE") == 1
        assert attempt(launcher, f"open({str(tmp_path / 'notes.py')!r})") == "PermissionError"


def test_the_self_test_notices_a_missing_sandbox():
    refusal = pytest.raises(IsolationUnavailable, match="read, write, chmod, socket, signal, fork")
    with launched(PlainLauncher) as launcher, refusal:
        selftest.self_test(launcher)


@pytest.fixture
def no_landlock(monkeypatch):
    absent = "import landlockpy._syscall as s; "
    absent += "s.create_ruleset = lambda a: exec('raise OSError(38, \"no Landlock\")')"
    monkeypatch.setattr("r2book.grading.mark.marker.ConfinedLauncher", patched(absent))


def test_nothing_is_marked_without_landlock(no_landlock):
    with pytest.raises(IsolationUnavailable, match="no Landlock"), quick_marker() as marker:
        mark(marker, script(FIRST))


def test_the_filter_alone_still_closes_the_network(no_landlock):
    with quick_marker(isolation="filter") as marker:
        assert mark(marker, script(FIRST))["r2_by_hand"].score == 10
        for code in ("import socket\nsocket.socket()", "import os\nos.fork()"):
            assert (
                "PermissionError"
                in mark(marker, script(doing(code)))["r2_by_hand"].checks[0].message
            )


def test_the_filters_self_test_notices_a_missing_filter():
    refusal = pytest.raises(IsolationUnavailable, match="block: chmod, socket, signal, fork")
    with launched(PlainLauncher) as launcher, refusal:
        selftest.self_test(launcher, landlock=False)


@pytest.mark.parametrize("kind", ["9p", "drvfs", "virtiofs"])
def test_a_python_on_a_windows_drive_is_named(monkeypatch, kind):
    python = Path(sys.prefix).resolve()
    mounts = [Mount("/", "ext4"), Mount(str(python), kind), Mount(str(python / "own"), "ext4")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    assert on_windows_drive([python]) is None
    monkeypatch.setattr("platform.release", lambda: "5.15.167.4-microsoft-standard-WSL2")
    assert on_windows_drive(["/", python / "own" / "a"]) is None
    with pytest.raises(IsolationUnavailable, match="Linux home") as caught, quick_marker():
        pass
    assert caught.value.windows_drive == python


def test_nothing_is_marked_on_another_system(monkeypatch):
    monkeypatch.setattr(launchers.sys, "platform", "darwin")
    with pytest.raises(IsolationUnavailable, match="Linux"), quick_marker():
        pass


def test_the_death_of_the_fork_server_is_no_students_fault():
    with quick_marker() as marker:
        mark(marker, script(FIRST))
        marker._launcher._server.kill()
        marker._launcher._server.wait()
        with pytest.raises(IsolationUnavailable, match="died"):
            mark(marker, script(FIRST))


def test_isolation_works_without_root(tmp_path):
    """Root becomes nobody, keeping only the right to read, as Python may lie in its home."""
    program = """
import ctypes, json, os
if os.getuid() == 0:
    libc = ctypes.CDLL(None)
    libc.prctl(8, 1, 0, 0, 0)  # keep capabilities
    os.setgid(65534), os.setuid(65534)
    libc.capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)(4, 4, 4))
    libc.prctl(47, 2, 2, 0, 0)  # pass CAP_DAC_READ_SEARCH on to the fork server
    libc.prctl(4, 1, 0, 0, 0)  # be dumpable again
from tests.grading.marking import *
with quick_marker() as marker:
    marks = mark(marker, script(doing("while True: open('a', 'wb').write(bytes(10**6))"), SECOND))
bounded = "đĩa" in marks["r2_by_hand"].checks[0].message
print(json.dumps([os.getuid() != 0, scores(marks), bounded]))
"""
    root = Path(__file__).parents[2]
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=root, capture_output=True, text=True
    )
    assert json.loads(result.stdout or "null") == [True, [2, 10], True], result.stderr
