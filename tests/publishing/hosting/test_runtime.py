import io
import subprocess
import sys
import venv
import zipfile

import pytest

from r2book.publishing import node
from r2book.publishing.errors import BuildError
from r2book.publishing.hosting import library, slim

pytestmark = pytest.mark.slow


@pytest.fixture
def own_index(tmp_path, monkeypatch):
    """pip finds one wheel, with the right name and other contents."""
    version = slim.NUMPY.partition("==")[2]
    index = tmp_path / "index"
    index.mkdir()
    with zipfile.ZipFile(index / f"numpy-{version}-py3-none-any.whl", "w") as wheel:
        folder = f"numpy-{version}.dist-info"
        wheel.writestr(
            f"{folder}/METADATA", f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}"
        )
        wheel.writestr(f"{folder}/WHEEL", "Wheel-Version: 1.0")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(index))
    node.modules()  # found before the cache moves
    monkeypatch.setenv("R2BOOK_CACHE", str(tmp_path / "cache"))


def test_without_pip_the_wheel_is_still_fetched_and_a_wrong_one_refused(
    own_index, tmp_path, monkeypatch
):
    venv.create(tmp_path / "bare", with_pip=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bare" / "bin" / "python"))
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(BuildError, match="pinned SHA-256"):
        slim.python()
    assert not list((tmp_path / "cache" / "wheels").iterdir())


def test_a_failed_download_says_what_was_wanted(own_index, monkeypatch):
    monkeypatch.setattr(slim, "NUMPY", "numpy==0.0.1")
    with pytest.raises(BuildError, match=r"could not download numpy==0\.0\.1 for the browser"):
        slim.python()


def test_the_published_library_stands_alone(tmp_path):
    zipfile.ZipFile(io.BytesIO(library.archive())).extractall(tmp_path / "unpacked")
    script = (
        "import sys; sys.path.insert(0, 'unpacked')\n"
        "import r2book.publishing.browser.session\n"
        "print(r2book.__file__, len(r2book.datasets.california_housing().target))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.decode().endswith("unpacked/r2book/__init__.py 20640\n"), done.stderr
