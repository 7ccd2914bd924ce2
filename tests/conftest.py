import os
import subprocess
import sys
from pathlib import Path

import pytest

BROWSER_TESTS = Path(__file__).with_name("browser")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in item.fixturenames or item.path.is_relative_to(BROWSER_TESTS):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The output folder of a full ``r2book build``, made once for all the test processes.

    To rerun tests on a build that exists already, name its folder in ``R2BOOK_BUILT``.
    """
    if "R2BOOK_BUILT" in os.environ:
        return Path(os.environ["R2BOOK_BUILT"]).resolve()
    from filelock import FileLock  # the tests that need no build also run without it

    base = tmp_path_factory.getbasetemp()
    out = (base if worker_id == "master" else base.parent) / "built"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            subprocess.run([sys.executable, "-m", "r2book", "build", "--out", out], check=True)
    return out


@pytest.fixture(autouse=True)
def no_book_is_inherited():
    """A command run in this process names its book to its children, and so to later tests'."""
    yield
    os.environ.pop("_R2BOOK_CONTENT", None)
