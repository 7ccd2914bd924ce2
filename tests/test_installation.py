"""The package as users install it: in a new environment, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from r2book.paths import CONTENT
from r2book.storage import digest
from tests.publishing.small_book import cache_with_downloads

pytestmark = pytest.mark.slow

UV = Path(sys.executable).with_name("uv")
SHIPPED = ["code", "book", "exercises", "_toc.yml", "_config.yml", "pyproject.toml", "README.md"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "máy của 老师"
    (folder / "class").mkdir(parents=True)
    solution = (CONTENT / "exercises/r2_by_hand/solution.py").read_text(encoding="utf-8")
    (folder / "class" / "an.py").write_text(solution, encoding="utf-8")
    # This answer is right only if it can read the installed solution.
    (folder / "class" / "peek.py").write_text(
        "import r2book\n"
        "def r2_by_hand(y_true, y_pred):\n"
        "    found = {}\n"
        "    exec(open(r2book.__path__[0] + '/content/exercises/r2_by_hand/solution.py').read(),"
        " found)\n"
        "    return found['r2_by_hand'](y_true, y_pred)\n"
    )
    return folder


def install(home, *requirements):
    run(UV, "venv", "--python", sys.executable, home / "env")
    pins = ["--constraint", CONTENT / "requirements.txt"]
    run(UV, "pip", "install", "--python", home / "env/bin/python", *pins, *requirements)
    return home / "env/bin/r2book"


def assert_grades(r2book, home, **options):
    run(
        r2book, "grade", "class", "--out", "marks", "--exercises", "r2_by_hand", cwd=home, **options
    )
    students = json.loads((home / "marks/results.json").read_bytes())["students"]
    checks = {each["id"]: each["exercises"]["r2_by_hand"]["checks"] for each in students}
    assert all(check["score"] == check["max"] for check in checks["an"] if check["kind"] == "code")
    assert all(check["score"] == 0 for check in checks["peek"])


def test_from_a_git_url_it_grades_and_says_what_building_needs(home, tmp_path):
    source = tmp_path / "repository"
    source.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (CONTENT / name).is_dir() else shutil.copy)(
            CONTENT / name, source / name
        )
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        run(*git, *step)
    r2book = install(home, f"r2book @ git+{source.as_uri()}")
    assert_grades(r2book, home)
    refused = subprocess.run([r2book, "build"], cwd=home, capture_output=True, encoding="utf-8")
    assert refused.returncode == 2
    assert "[book]" in refused.stderr


def test_the_graders_own_tests_pass_without_the_development_packages(home):
    """With pytest alone added. The development environment hides a package that is missing."""
    install(home, CONTENT, "pytest")
    copy = home / "tests"
    shutil.copytree(CONTENT / "tests", copy, ignore=shutil.ignore_patterns("__pycache__"))
    folders = [copy / name for name in ("checking", "sandbox", "questions", "grading")]
    python = home / "env/bin/python"
    assert "site-packages" in run(python, "-c", "import r2book; print(r2book.__file__)", cwd=home)
    told = run(python, "-m", "pytest", "-q", "--import-mode=importlib", *folders, cwd=home)
    assert "skipped" not in told


def test_from_a_wheel_it_grades_and_builds_and_writes_nowhere_else(home, tmp_path, built):
    run(UV, "build", "--wheel", "--out-dir", tmp_path / "dist", CONTENT)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    r2book = install(home, f"{wheel}[book]")
    (package,) = home.glob("env/lib/*/site-packages/r2book")
    before = digest(package)
    (tmp_path / "user").mkdir()
    (tmp_path / "no-fonts.conf").write_text("<fontconfig/>")
    env = {
        **os.environ,
        "HOME": str(tmp_path / "user"),
        "FONTCONFIG_FILE": str(tmp_path / "no-fonts.conf"),
        "R2BOOK_CACHE": str(cache_with_downloads(tmp_path / "bộ nhớ 缓存")),
    }

    assert_grades(r2book, home, env=env)
    run(r2book, "build", "--lang", "zh", "--out", "输出 sách", cwd=home, env=env)

    assert (home / "输出 sách/site/zh/uncertainty.html").is_file()
    pack = "pdf/r2book-zh.pdf"
    assert digest(home / "输出 sách" / pack) == digest(built / pack)
    assert {path.name for path in home.iterdir()} == {"class", "env", "marks", "输出 sách"}
    assert digest(package) == before
    assert {path.name for path in (tmp_path / "user").iterdir()} <= {".cache"}
