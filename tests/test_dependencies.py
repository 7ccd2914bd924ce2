"""pyproject.toml names what the code imports, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_STUDENTS = {"pandas", "seaborn", "statsmodels"}
PROGRAMS = {"jupyter-book", "pip", "import-linter", "mypy", "pytest-xdist", "ruff"}


def names(requirements):
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in requirements}


def imported(files):
    modules = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {each.name.partition(".")[0] for each in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module.partition(".")[0])
    owners = packages_distributions()
    modules -= {"r2book", "tests", *sys.stdlib_module_names}
    return names(owners[module][0] for module in modules if module in owners)


def test_the_plain_install_has_what_all_but_publishing_imports():
    files = (file for file in (ROOT / "code").rglob("*.py") if "publishing" not in file.parts)
    assert imported(files) | FOR_STUDENTS == names(PROJECT["dependencies"])


def test_the_book_extra_adds_what_publishing_imports():
    needed = imported((ROOT / "code/r2book/publishing").rglob("*.py"))
    assert needed - names(PROJECT["dependencies"]) == names(EXTRAS["book"]) - PROGRAMS


def test_the_dev_extra_adds_what_the_tests_import():
    needed = imported((ROOT / "tests").rglob("*.py"))
    added = {name for name in names(EXTRAS["dev"]) if not name.startswith("types-")}
    assert needed - names(PROJECT["dependencies"] + EXTRAS["book"]) == added - PROGRAMS - {"r2book"}
