import json
import os
import subprocess
import sys
import sysconfig
from zipfile import ZipFile

import pytest

from r2book.cli import main
from r2book.grading.gradescope import autograder
from r2book.grading.mark import cache
from r2book.grading.mark.marker import IsolationUnavailable, Marker
from r2book.questions.answer_key import KeyMaker
from r2book.questions.exercises import load_exercises
from tests.grading.handins import full_marks, notebook, write_files

pytestmark = pytest.mark.slow

RIGHT = full_marks("r2_by_hand")
# Stand-ins for what downloads. The environment borrows this one's libraries, but not its r2book.
TOOLS = {
    "bin/apt-get": "#!/bin/sh\n",
    "bin/python3": "#!/bin/sh\n",
    "uv/bin/uv": f"""#!/bin/sh
if [ "$1" = venv ]; then "{sys.executable}" -m venv --without-pip "$4"; exit; fi
for folder in "$4"/lib/*/site-packages; do
    echo "{sysconfig.get_path("purelib")}" > "$folder/borrowed.pth"
done
""",
}


@pytest.fixture
def root(tmp_path):
    line = f"gradescope --exercises r2_by_hand --lang zh --seed 4 --out {tmp_path}"
    assert main(line.split()) == 0
    with ZipFile(tmp_path / "autograder.zip") as archive:
        for member in archive.infolist():
            os.chmod(archive.extract(member, tmp_path / "source"), member.external_attr >> 16)
    return tmp_path


def results(root):
    return json.loads((root / "results/results.json").read_bytes())


def test_the_scripts_grade_in_gradescopes_format(root):
    for name in TOOLS:
        (write_files(root, TOOLS) / name).chmod(0o755)
    environment = {"AUTOGRADER": str(root), "PATH": f"{root}/bin:{os.environ['PATH']}"}
    subprocess.run([root / "source/setup.sh"], env=environment, check=True)
    assert not list((root / "venv").rglob("solution.py"))
    requirements = (root / "source/requirements.txt").read_text()
    assert all(f"{name}==" in requirements for name in ("scikit-learn", "pandas", "seaborn"))

    def run(name, content):
        write_files(root / "submission", {name: content})
        subprocess.run([root / "source/run_autograder"], env=environment, cwd=root, check=True)
        return results(root)

    unreadable = run("作业.docx", "x")
    assert unreadable["score"] == 0 and "作业.docx" in unreadable["output"]
    wrong = run("a.ipynb", notebook(RIGHT.replace("1 - ss_res / ss_tot", "ss_res / ss_tot")))
    assert wrong["score"] == sum(test["score"] for test in wrong["tests"]) == 6
    assert sum(test["max_score"] for test in wrong["tests"]) == 10
    assert wrong["output_format"] == wrong["test_output_format"] == "text"
    for test in wrong["tests"]:
        assert set(test) == {
            "name",
            "number",
            "score",
            "max_score",
            "status",
            "output",
            "visibility",
        }
        assert test["status"] == ("passed" if test["score"] == test["max_score"] else "failed")
    assert [test["visibility"] for test in wrong["tests"][-2:]] == ["visible", "after_published"]
    key, _ = KeyMaker(load_exercises(["r2_by_hand"])[0], "zh").seeded(4)
    for case in key["cases"]:
        assert case["public"] or str(case["expected"]["r2"])[:7] not in json.dumps(wrong)
    assert "教师复核" in run("a.ipynb", notebook("from torch import r2_by_hand"))["output"]
    assert run("b.py", RIGHT)["score"] == 10


@pytest.mark.parametrize("user", [0, 1000])
def test_without_isolation_code_runs_only_after_giving_up_root(root, monkeypatch, user):
    steps = []

    def no_landlock(exercises, seed, lang, jobs, isolation, hidden, limits):
        if isolation == "full":
            raise IsolationUnavailable("no Landlock")
        steps.append(isolation)
        return Marker(exercises, seed, lang, jobs, isolation, hidden, limits)

    monkeypatch.setattr(cache, "Marker", no_landlock)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(autograder, "_become_nobody", steps.append)
    write_files(root, {"submission/a.py": RIGHT})
    if user:
        with pytest.raises(IsolationUnavailable):
            autograder.main(root)
        assert steps == []
    else:
        autograder.main(root)
        assert steps == [[root / "source", root / "results", root / "submission"], "filter"]
        assert results(root)["score"] == 10
