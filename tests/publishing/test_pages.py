import pytest

from r2book.publishing.cache import fingerprints
from r2book.publishing.cache.store import stored
from r2book.publishing.cells import print_numbers, run_cell
from r2book.publishing.execution import pages


def test_a_final_expression_is_shown_as_in_a_notebook(capsys):
    namespace = {}
    for source in ("x = 2\nx + 1", "x;", "None", "'text'", ""):
        run_cell(source, namespace)
    assert capsys.readouterr().out == "3\n'text'\n"


def test_fields_are_f_string_fields_with_a_true_minus(capsys):
    print_numbers(['d["a"]:.2f', "-d['a']:g"], {"d": {"a": -0.5}})
    assert list(pages.parse_numbers(capsys.readouterr().out).values()) == ["−0.50", "0.5"]


def test_a_result_is_stored_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setenv("R2BOOK_CACHE", str(tmp_path))

    def half(folder):
        (folder / "first").touch()
        raise OSError("disk full")

    with pytest.raises(OSError, match="disk full"):
        stored("things", "key", half)
    folder = stored("things", "key", lambda draft: (draft / "second").touch())
    assert [file.name for file in folder.iterdir()] == ["second"]
    assert stored("things", "key", half) == folder


def test_outputs_depend_on_the_data_and_the_installed_versions(tmp_path, monkeypatch):
    def fingerprint():
        fingerprints._environment.cache_clear()
        fingerprints._library.cache_clear()
        return fingerprints.of_kernel.__wrapped__()

    for folder in ("package/data", "package/grading", "site"):
        (tmp_path / folder).mkdir(parents=True)
    with monkeypatch.context() as patch:
        patch.setattr(fingerprints, "PACKAGE", tmp_path / "package")
        patch.syspath_prepend(tmp_path / "site")
        seen = [fingerprint()]
        for file in ("package/grading/x.py", "package/data/x.npz", "site/numpy-9.dist-info"):
            (tmp_path / file).write_text("new")
            seen.append(fingerprint())
    fingerprint()
    assert seen[0] == seen[1]
    assert len(set(seen)) == 3
