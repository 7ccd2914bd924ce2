import json

import pytest

from r2book.authoring.verify import verify
from r2book.checking.public import ExamplesDiffer, check_source
from r2book.questions.answer_key import KeyMaker, public_part
from r2book.questions.exercises import ExerciseError, load_exercises, split_selection
from r2book.questions.handout import handout
from r2book.questions.translations import Translations, in_language
from tests.grading.marking import CORE

BOOK = {each.id: each for each in load_exercises()}


@pytest.mark.slow
@pytest.mark.parametrize("exercise", BOOK.values(), ids=BOOK)
def test_every_exercise_of_the_book_verifies(exercise):
    assert verify(exercise, seeds=200 if exercise.id in CORE else 10) == []
    assert exercise.points - sum(part.points for part in exercise.written) == 10
    assert len(exercise.mistakes) >= 3
    assert len(exercise.hints) >= 2


@pytest.mark.slow
@pytest.mark.parametrize("exercise", BOOK.values(), ids=BOOK)
@pytest.mark.parametrize("lang", ["vi", "zh"])
def test_the_public_part_is_small_and_holds_no_secret(exercise, lang):
    key = public_part(exercise, lang)
    content = json.dumps(key, ensure_ascii=False, allow_nan=False)
    assert len(content.encode()) < 40_000
    assert "why" not in key
    assert all(case["public"] for case in key["cases"])
    given = key["starter"] + key["examples"]
    for line in handout(exercise, lang).solution.split("\n"):
        if len(line) > 40 and line.strip() not in given and not line.startswith("def "):
            assert json.dumps(line.strip(), ensure_ascii=False)[1:-1] not in content


def test_the_worked_cases_give_the_known_numbers():
    results = {name: exercise.open().results for name, exercise in CORE.items()}
    close = lambda value: pytest.approx(value, rel=1e-6, abs=1e-6)  # noqa: E731
    assert results["r2_by_hand"]["worked"] == close(
        {"mean": 7, "ss_tot": 40, "ss_res": 0.14, "r2": 0.9965}
    )
    assert results["negative_r2"]["worked"] == close({"ratio": 42.024827, "r2": -41.024827})
    assert {f"degree{n}": results["polynomial_overfit"][f"degree{n}"] for n in (1, 3, 15)} == {
        "degree1": close({"train": 0.535250612, "test": 0.649629665}),
        "degree3": close({"train": 0.965295814, "test": 0.893527505}),
        "degree15": close({"train": 0.995672806, "test": -1827.591289}),
    }
    assert results["adjusted_r2_noise"]["california"] == {
        "first5": close([0.543794, 0.543656]),
        "all": close([0.612551, 0.612363]),
        "with_noise": close([0.612643, 0.612337]),
    }


def test_seeded_cases_follow_the_seed():
    keys = [KeyMaker(CORE["negative_r2"], "vi").seeded(seed)[0] for seed in (1, 1, -2)]
    assert keys[0] == keys[1] != keys[2]


def test_examples_that_come_out_differently_give_no_verdict():
    key = public_part(CORE["negative_r2"], "vi")
    key["examples"] = key["examples"].replace("default_rng(42)", "default_rng(43)")
    with pytest.raises(ExamplesDiffer):
        check_source(key, CORE["negative_r2"].code["solution"])


def test_comments_come_in_one_language(tmp_path):
    own = Translations(tmp_path / "exercise.yml")
    code = "# vi: một\n# zh: 一\nx = 1  # vi: hai\n# both"
    assert in_language(code, "vi", own) == "# một\nx = 1  # hai\n# both"
    assert in_language(code, "zh", own) == "# 一\nx = 1\n# both"
    assert in_language("# zh: 一", "vi", own) == "# 一"


def test_a_selection_keeps_its_order_and_names_a_near_miss():
    chosen = load_exercises(split_selection("negative_r2， r2_by_hand,negative_r2"))
    assert [each.id for each in chosen] == ["negative_r2", "r2_by_hand"]
    with pytest.raises(ExerciseError, match="Did you mean r2_by_hand"):
        load_exercises(["r2_by_han"])
    with pytest.raises(ExerciseError, match="No exercise"):
        load_exercises(split_selection(""))
