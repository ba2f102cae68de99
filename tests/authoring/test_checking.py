"""Each check is shown to fail, on a tiny problem with one thing wrong."""

import pytest

from judge.authoring.checks import check_problem, samples
from judge.authoring.checks.writing import check_editorial
from judge.catalog import load_problem
from tests.support.tiny_problem import FILES, edited_metadata, solution, write_problem

REFERENCE = FILES["reference.py"]
INDEPENDENT = FILES["independent.py"]


def failures(tmp_path, grader, changes):
    findings = check_problem(load_problem(write_problem(tmp_path, changes)), grader)
    return [finding.text for finding in findings if not finding.ok]


def with_picture(**board):
    board = {"start": (0, 0), "target": (1, 1), "path": [(0, 0), (1, 1)]} | board
    return {"reference.py": f"{REFERENCE}def picture(a, b):\n    return {board}\n"}


def with_survey(rows):
    return {"independent.py": f"{INDEPENDENT}def survey():\n    return {rows}\n"}


def with_cases(inputs):
    return {"cases.py": f"import itertools, os\ndef cases(rng):\n    return {inputs}\n"}


def test_a_sound_problem_passes(tmp_path, grader):
    assert failures(tmp_path, grader, with_picture() | with_survey([((9, 3), 12)])) == []


FAULTS = [
    (edited_metadata("expected = 3", "expected = 4"), "states 4, but the reference gives 3"),
    ({"reference.py": "def solve(a, b):\n    return a / 1"}, "must be an integer"),
    ({"reference.py": "def solve(:"}, "reference.py: SyntaxError"),
    ({"reference.py": ""}, "solve: this function is missing"),
    ({"independent.py": None}, "independent.py: missing"),
    ({"independent.py": "def solve(a, b):\n    return a"}, "gives 3 and independent.py gives 2"),
    (with_survey([((9, 3), 11)]), "On a = 9, b = 3"),
    (with_survey([((1, 0), True)]), "independent.py gives true"),
    (with_survey([]), "yields nothing"),
    (with_cases([(9, 9)]), "breaks the constraint"),
    (with_cases([(1, 1)] * 200), "has 3 different cases"),
    (with_cases("[(n % 13 - 6, n // 13 % 13 - 6) for n in os.urandom(99)]"), "not repeatable"),
    (with_picture(target=(2, 2)), "does not lead from start to target"),
    (with_picture(bounds=(1, 1, 8, 8)), "leaves the board"),
    (with_picture(blocked=[(1, 1)]), "blocked square"),
    ({"statement.md": None}, "statement.md: missing"),
    ({"statement.md": "\n"}, "statement.md is empty"),
    ({"hints.md": "Only one."}, "3 to 5 hints, and has 1"),
    ({"editorial.md": None}, "editorial.md: missing"),
    (edited_metadata('"plus"', '"times"'), "times"),
    ({"solutions/wrong_answer/minus.py": None}, "wrong_answer/ needs at least one"),
    ({"solutions/wrong_answer/minus.py": solution("b + a")}, "but earned accepted"),
    ({"solutions/accepted/bad.py": solution("a")}, "earned wrong answer on a = 0, b = 1"),
    ({"solutions/wrong/typo.py": solution("a")}, "put it in a folder named"),
    ({"solutions/accepted/notes.txt": "x"}, "ends in .py"),
]


@pytest.mark.parametrize(("changes", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_each_fault_is_found(tmp_path, grader, changes, message):
    found = failures(tmp_path, grader, changes)
    assert any(message in text for text in found), found


def test_an_approach_is_in_python_alone_or_in_every_language_that_any_has(tmp_path):
    second = '[[approaches]]\nname = "sum"\ntitle = "Sum"\ntime = "O(1)"\nspace = "O(1)"\n'
    changes = {
        "problem.toml": FILES["problem.toml"] + second,
        "solutions/accepted/sum.py": solution("sum((a, b))"),
        "solutions/accepted/plus.java": "class Solution {}",
        "solutions/accepted/plus.cpp": "class Solution {};",
    }
    assert check_editorial(load_problem(write_problem(tmp_path, changes))).ok
    changes["solutions/accepted/sum.cpp"] = "class Solution {};"
    finding = check_editorial(load_problem(write_problem(tmp_path, changes, "uneven")))
    assert not finding.ok
    assert "lacks sum.java:" in finding.text


def test_right_samples_get_half_the_limits(tmp_path, grader, monkeypatch):
    judge, given = samples.judge_submission, {}

    def watched(prepared, suite):
        full, limits = grader.limits(prepared.problem), prepared.limits
        shares = limits.step_seconds / full.step_seconds, limits.total_seconds / full.total_seconds
        given[prepared.source] = shares
        return judge(prepared, suite)

    monkeypatch.setattr(samples, "judge_submission", watched)
    assert failures(tmp_path, grader, {}) == []
    assert given == {solution("a + b"): (0.5, 0.5), solution("a - b"): (1, 1)}
