"""Getting Pyodide's packages, from a folder or from a host on loopback."""

import hashlib

import pytest

from r2book.publishing.errors import BuildError
from r2book.publishing.hosting import full
from tests.browser.hosting import hosted

PACKAGES = {"six": {"file_name": "six.whl", "sha256": hashlib.sha256(b"wheel").hexdigest()}}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "host" / "1.0").mkdir(parents=True)
    monkeypatch.setenv("R2BOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with hosted(folder.parent) as url:
        monkeypatch.setattr(full, "DISTRIBUTION", url + "{version}/")
        yield folder


@pytest.mark.parametrize("is_download", [True, False])
def test_only_the_file_with_the_locked_hash_is_taken(folder, is_download):
    def obtain():
        return full.obtain(PACKAGES, "1.0", None if is_download else folder)

    absent = r"Could not download http.*/1.0/six.whl.*404" if is_download else "six.whl is missing"
    with pytest.raises(BuildError, match=absent):
        obtain()
    (folder / "six.whl").write_bytes(b"a login page")
    with pytest.raises(BuildError, match=r"six\.whl does not have the SHA-256 hash"):
        obtain()
    (folder / "six.whl").write_bytes(b"wheel")
    assert obtain()["six"].read_bytes() == b"wheel"


def test_a_file_is_downloaded_once(folder):
    (folder / "six.whl").write_bytes(b"wheel")
    first = full.obtain(PACKAGES, "1.0", None)
    (folder / "six.whl").unlink()
    assert full.obtain(PACKAGES, "1.0", None) == first


def test_a_wrong_folder_fails_the_build_before_it_writes_anything(tmp_path, capsys):
    from r2book.cli import main

    assert main(["build", "--out", str(tmp_path / "out"), "--full-python", str(tmp_path)]) == 1
    assert "is missing. --full-python needs a copy of Pyodide" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
