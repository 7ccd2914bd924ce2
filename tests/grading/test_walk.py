"""The walk that opens docs/grading.md, run as it is written."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest

from r2book.cli import main

pytestmark = pytest.mark.slow
DOCS = Path(__file__).parents[2] / "docs"


def test_the_sample_class_goes_from_zip_to_gradebook(teacher, capsys):
    shutil.copytree(DOCS / "sample", teacher.folder, dirs_exist_ok=True)
    page = (DOCS / "grading.md").read_text("utf-8")
    steps = re.findall(r"```sh\n([^`]*)```\n\n```text\n([^`]*)```", page)
    assert len(steps) == 2
    for commands, shown in steps:
        for command in commands.splitlines():
            if command.startswith("r2book"):
                assert main(shlex.split(command)[1:]) == 0
            else:
                subprocess.run(command, shell=True, check=True)
        printed = capsys.readouterr().out
        for line in shown.splitlines():
            assert line.removesuffix("…") in printed
    teacher.out = teacher.folder / "marks"
    assert teacher.filled("Grade", "worksheet") == ["10", "6", "10", "8", ""]
    assert len(ZipFile("marks/feedback.zip").namelist()) == 4
