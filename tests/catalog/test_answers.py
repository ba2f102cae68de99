"""Answers that need more than equality, and constraints on strings."""

import pytest

from judge.catalog import InputError, load_problem
from tests.support.tiny_problem import METADATA, edited_metadata, solution, write_problem


def verdict(grader, problem, expression):
    return grader.submit(problem, "python", solution(expression)).verdict


@pytest.mark.parametrize(
    ("expression", "earns"),
    [
        ("a + b", "accepted"),
        ("a + b + 0.0009", "accepted"),
        ("(a + b) * 1.0009", "accepted"),
        ("a + b + 0.002", "wrong_answer"),
        ("nan", "wrong_answer"),
    ],
)
def test_a_float_is_right_within_the_tolerance(tmp_path, grader, expression, earns):
    changes = edited_metadata('returns = "int"', 'returns = "float"\ntolerance = 0.001')
    assert verdict(grader, load_problem(write_problem(tmp_path, changes)), expression) == earns


def test_a_checker_accepts_any_right_answer(tmp_path, grader):
    checker = "def accepts(args, expected, got):\n    return got % 10 == expected % 10\n"
    problem = load_problem(write_problem(tmp_path, {"checker.py": checker}))
    assert verdict(grader, problem, "a + b + 10") == "accepted"
    assert verdict(grader, problem, "a + b + 1") == "wrong_answer"


def test_an_alphabet_and_a_worded_relation_are_shown_and_checked(tmp_path):
    start = METADATA.index("parameters = [")
    signature = """
        parameters = [
            { name = "w", type = "string[]", lengths = [[1, 3], [1, 3]], alphabet = "a-c_" },
        ]
        relations = [{ rule = "len(set(w)) == len(w)", text = "The words differ" }]
        [limits]
        case_seconds = 1
        total_seconds = 2
        [[examples]]
        args = [["a"]]
        expected = 1
        explanation = "One."
    """
    problem = load_problem(write_problem(tmp_path, {"problem.toml": METADATA[:start] + signature}))
    assert problem.constraints[-2:] == ("w[i]: only the characters a-c_", "The words differ")
    assert problem.read_input([["b_", "c"]]) == [["b_", "c"]]
    with pytest.raises(InputError, match=r'w\[1\] = "a-" breaks'):
        problem.read_input([["a", "a-"]])
    with pytest.raises(InputError, match="The words differ"):
        problem.read_input([["a", "a"]])
