"""The package as users install it: in a new environment, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from r2book.paths import CONTENT
from r2book.publishing.exports import FORMATS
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
    run(UV, "venv", "--allow-existing", "--python", sys.executable, home / "env")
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


def assert_serves_the_desk(r2book, home, **options):
    command = [r2book, "desk", "marks", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True, **options) as desk:
        try:
            address = next(line for line in desk.stdout if line.startswith("http")).strip()
            fetch, deadline = build_opener(ProxyHandler({})).open, time.monotonic() + 120
            while "data-progress" in (page := fetch(f"{address}students").read().decode()):
                assert time.monotonic() < deadline
                time.sleep(0.2)
            assert "peek" in page
            assets = re.findall(r'(?:src|href)="([^"]+\.(?:css|js))"', page)
            assert assets
            assert all(fetch(urljoin(address, each)).read() for each in assets)
        finally:
            desk.kill()


def assert_evaluates(r2book, home, **options):
    table = CONTENT / "code/r2book/data/concrete.csv"
    line = ["evaluate", table, "--target", "compressive_strength", "--out", "out/report.html"]
    run(r2book, *line, cwd=home, **options)
    assert "0.616" in (home / "out/report.html").read_text(encoding="utf-8")


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, CONTENT)
    (file,) = folder.glob("*.whl")
    return file.as_uri()


def git_url(folder):
    """A repository with this checkout's files as they are now, committed or not."""
    folder.mkdir()
    for name in SHIPPED:
        copy = shutil.copytree if (CONTENT / name).is_dir() else shutil.copy
        copy(CONTENT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        run(*git, *step)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(("source", "lang"), [(wheel, "zh"), (git_url, "vi")])
def test_every_command_runs_and_writes_nowhere_else(source, lang, home, tmp_path, built):
    address = source(tmp_path / "source")
    (tmp_path / "user").mkdir()
    (tmp_path / "no-fonts.conf").write_text("<fontconfig/>")
    env = {
        **os.environ,
        "HOME": str(tmp_path / "user"),
        "FONTCONFIG_FILE": str(tmp_path / "no-fonts.conf"),
        "R2BOOK_CACHE": str(cache_with_downloads(tmp_path / "bộ nhớ 缓存")),
    }

    r2book = install(home, f"r2book @ {address}")
    assert_grades(r2book, home, env=env)
    assert_serves_the_desk(r2book, home, env=env)
    assert_evaluates(r2book, home, env=env)
    refused = subprocess.run([r2book, "build"], cwd=home, capture_output=True, encoding="utf-8")
    assert refused.returncode == 2
    assert "[book]" in refused.stderr

    install(home, f"r2book[book] @ {address}")
    (package,) = home.glob("env/lib/*/site-packages/r2book")
    before = digest(package)
    run(r2book, "build", "--lang", lang, "--out", "输出 sách", cwd=home, env=env)
    assert (home / f"输出 sách/site/{lang}/uncertainty.html").is_file()
    pack = f"pdf/r2book-{lang}.pdf"
    assert digest(home / "输出 sách" / pack) == digest(built / pack)

    drawn = ["--lang", lang, "--chapters", "1-2", "--seed", "1"]
    run(r2book, "exam", "--out", "out", "--versions", "1", *drawn, cwd=home, env=env)
    assert all((home / "out" / name).is_file() for name in ("version-1.pdf", "keys.pdf"))
    for kind, ending in FORMATS.items():
        line = ["export", kind, "--variants", "1", *drawn, "--out"]
        run(r2book, *line, f"out/installed{ending}", cwd=home, env=env)
        run(sys.executable, "-m", "r2book", *line, f"out/checkout{ending}", cwd=home)
        assert digest(home / f"out/installed{ending}") == digest(home / f"out/checkout{ending}")

    assert {path.name for path in home.iterdir()} == {"class", "env", "marks", "out", "输出 sách"}
    assert digest(package) == before
    assert {path.name for path in (tmp_path / "user").iterdir()} <= {".cache"}


def test_the_graders_own_tests_pass_without_the_development_packages(home):
    """With pytest alone added. The development environment hides a package that is missing."""
    install(home, CONTENT, "pytest")
    copy = home / "tests"
    shutil.copytree(CONTENT / "tests", copy, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(CONTENT / "docs", home / "docs")
    folders = [copy / name for name in ("checking", "sandbox", "questions", "grading")]
    python = home / "env/bin/python"
    assert "site-packages" in run(python, "-c", "import r2book; print(r2book.__file__)", cwd=home)
    told = run(python, "-m", "pytest", "-q", "--import-mode=importlib", *folders, cwd=home)
    assert "skipped" not in told
