import json
import pickle

import pytest

from r2book.authoring.scaffold import scaffold
from r2book.authoring.verify import verify
from r2book.checking.results import ExerciseResult
from r2book.checking.sources import Source
from r2book.grading.mark.marker import Marker
from r2book.questions.answer_key import public_part
from r2book.questions.exercises import ExerciseError, load_exercise

PART = "\nwritten:\n- {id: whys, name: N, prompt: P, rubric: [{id: i, text: SECRET, points: 1.5}]}"


@pytest.fixture
def alone(tmp_path):
    scaffold(tmp_path / "alone", kind="written")
    return tmp_path / "alone"


@pytest.fixture
def mixed(tmp_path):
    scaffold(tmp_path / "mixed")
    with (tmp_path / "mixed/exercise.yml").open("a", encoding="utf-8") as file:
        file.write(PART)
    return tmp_path / "mixed"


def test_points_verify_and_what_is_public(alone, mixed):
    assert not list(alone.glob("*.py"))
    exercises = [load_exercise(alone), load_exercise(mixed)]
    assert [(each.points, verify(each, 2)) for each in exercises] == [(6, []), (11.5, [])]
    assert "SECRET" not in json.dumps(public_part(exercises[1], "vi"))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("id: verdict", "id: plot", "each part needs its own id"),
        ("id: verdict", "id: why", "each part needs its own id"),
        ("id: verdict", "id: nhận xét", r"written\[2\].id: takes English letters"),
        ("id: axes", "id: points", r"written\[1\].rubric: each item needs its own id"),
    ],
)
def test_faults_are_named(alone, old, new, problem):
    file = alone / "exercise.yml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ExerciseError, match=problem):
        load_exercise(alone)


@pytest.mark.slow
def test_the_marker_finds_written_answers_and_keeps_them_from_the_sandbox(
    alone, mixed, monkeypatch
):
    sent, dumps = [], pickle.dumps
    monkeypatch.setattr(pickle, "dumps", lambda *a: sent.append(dumps(*a)) or sent[-1])
    block = {"kind": "markdown", "text": "`[alone_verdict]` PRIVATE", "images": []}
    source = Source("a.ipynb", ('mixed_whys = """Because"""',), True, blocks=(block,))
    items = [("some", [source]), ("none", [Source("b.py", ("x = 1",), False)])]
    with Marker([load_exercise(alone), load_exercise(mixed)], 1, "zh", jobs=1) as marker:
        marks = dict(marker.mark(items))
    (first,), (second,) = marks["some"].values()
    assert [(c.status, c.answer) for c in first.checks] == [
        ("missing", ""),
        ("unmarked", "PRIVATE"),
    ]
    assert [c.status for c in second.checks] == ["missing"] * 3 + ["unmarked"]
    assert (second.attempted, second.score, second.max, second.file) == (True, 0, 11.5, "a.ipynb")
    assert ExerciseResult.from_json(json.loads(json.dumps(first.to_json()))) == first
    assert [(r.attempted, r.max) for (r,) in marks["none"].values()] == [(False, 6), (False, 11.5)]
    assert b"mixed_whys" in b"".join(sent)
    assert b"PRIVATE" not in b"".join(sent)
