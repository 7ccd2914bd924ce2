"""What a problem's code reads, in a process that may have run it before."""

import importlib
import json

from r2book.publishing.cache import inputs


def test_a_module_of_the_authors_is_current_and_seen_in_every_recording(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    module, data = tmp_path / "authors_helper.py", tmp_path / "n.txt"
    module.write_text(f"import pathlib\nn = pathlib.Path({str(data)!r}).read_text()")
    for value in "1", "2":
        data.write_text(value)
        with inputs.recording(used := {}):
            assert importlib.import_module("authors_helper").n == value
        assert {str(module), str(data)} <= used.keys() and inputs.unchanged(used)
    data.write_text("3")
    assert not inputs.unchanged(used)
    with inputs.recording({}):
        assert importlib.import_module("json") is json


def test_a_result_is_made_once_for_each_state_of_what_it_read(tmp_path, monkeypatch):
    monkeypatch.setenv("R2BOOK_CACHE", str(tmp_path / "cache"))
    data, made = tmp_path / "n.txt", []

    def make(folder):
        with inputs.recording(used := {}):
            made.append(data.read_text())
        (folder / "result").write_text(made[-1])
        inputs.save(used, folder)

    for value in "1", "1", "2", "1":
        data.write_text(value)
        assert (inputs.stored_with_inputs("things", "key", make) / "result").read_text() == value
    assert made == ["1", "2"]
