"""The manifest's schema. ``released/`` holds files as version 0.1.0 wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from r2book.authoring.scaffold import scaffold
from r2book.authoring.verify import verify
from r2book.checking.public import check_source
from r2book.checking.results import ExerciseResult
from r2book.fields import field_text
from r2book.questions.exercises import ExerciseError, Manifest, load_exercise
from tests.grading.marking import FIRST

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def manifest(tmp_path):
    return shutil.copytree(RELEASED / "mean_error", tmp_path / "mean_error") / "exercise.yml"


@pytest.mark.parametrize("name", ["mean_error", "polynomial_overfit"])
def test_a_released_exercise_loads_unchanged(name):
    exercise = load_exercise(RELEASED / name)
    assert exercise.points == 10
    assert verify(exercise, seeds=2) == []


def test_a_released_handout_still_checks():
    (key,) = json.loads((RELEASED / "r2book-checks.json").read_text(encoding="utf-8"))
    assert check_source(key, FIRST).passed
    wrong = check_source(key, FIRST.replace("1 - ss", "2 - ss"))
    assert "0.9965" in wrong.checks[0].message


def test_a_released_result_loads():
    check = {"id": "a", "name": "A", "kind": "code", "score": 1, "max": 2, "status": "value"}
    result = ExerciseResult.from_json({"reread": "", "checks": [check]})
    assert (result.score, result.title, result.checks[0].mistake_message) == (1, "", "")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "format: this r2book reads format 1 only"),
        ("format: 1", "", "format: is missing"),
        ("points: 4", "pionts: 4", "checks[1]: unknown key 'pionts'. Did you mean points?"),
        ("points: 4", "points: nan", "checks[1].points: must be a number"),
        ("points: 4", "points: [4]", "checks[1].points: must be a number"),
        ("points: 2", "points:", "why.points: is missing"),
        ("keys: [mean]", "keys: mean", "checks[1].keys: must be a list"),
        ("keys: [mean]", "draws: 0", "checks[1].draws: must be 1 or more"),
        ("keys: [mean]", "bounds: {mean: {}}", "checks[1].bounds.mean: needs above or below"),
        ("correct: true", "correct: đúng", "why.options[2].correct: must be true or false"),
        ("zh: 概括残差", "zh: [a]", "title.zh: must be text"),
        ("hints:", "reread: errors\nhints:", "reread: must be a page and a section"),
    ],
)
def test_an_error_names_the_file_and_the_key(manifest, old, new, said):
    manifest.write_text(manifest.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(ExerciseError) as error:
        load_exercise(manifest.parent)
    assert str(error.value).startswith(f"{manifest}: {said}")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "gb18030"])
@pytest.mark.parametrize("name", ["exercise.yml", "solution.py"])
def test_another_encoding_is_refused_by_name(manifest, name, encoding):
    file = manifest.with_name(name)
    file.write_text(file.read_text("utf-8") + "# 残差\n", encoding)
    with pytest.raises(ExerciseError, match=f"{name}: not UTF-8"):
        load_exercise(manifest.parent)


def test_a_huge_file_is_refused(manifest):
    manifest.write_text("#" * 1_000_001)
    with pytest.raises(ExerciseError, match="larger than"):
        load_exercise(manifest.parent)


def test_the_scaffold_brings_the_current_schema(tmp_path):
    """docs/exercises.md has the command that rewrites it."""
    scaffold(tmp_path / "mine", "vi")
    assert "$schema=exercise.schema.json" in (tmp_path / "mine/exercise.yml").read_text("utf-8")
    schema = json.loads((tmp_path / "mine/exercise.schema.json").read_bytes())
    assert schema == Manifest.model_json_schema()


@pytest.mark.parametrize(
    ("field", "shown"),
    [
        ("x[0]:.1f", "−1.5"),
        ("x[:1]", "[−1.5]"),
        ("x[1]:g", "1e−07"),
        ("'k-fold 1-2'", "k-fold 1-2"),
    ],
)
def test_a_field_has_minus_signs_in_its_numbers_alone(field, shown):
    assert field_text(field, {"x": [-1.5, 1e-7]}) == shown
