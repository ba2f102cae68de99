import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.catalog import InputError, load_problem
from judge.catalog.inputs import MAX_INPUT_CHARACTERS, parse_input
from judge.catalog.relations import Relation
from judge.values import function
from tests.support.tiny_problem import METADATA, write_problem


def signature(**types):
    return function("solve", "int", **types)


@pytest.fixture(scope="module")
def add(tmp_path_factory):
    return load_problem(write_problem(tmp_path_factory.mktemp("add")))


@pytest.mark.parametrize(
    "typed",
    [
        [2, -1],
        *("2 -1", "2,-1", "2;-1", "(2, -1)", "[2, -1]", "2\n-1\n", "2\r\n-1\r\n", "2\t-1"),
        *("a = 2, b = -1", "b=-1 a=2", "a =\n2\nb =\n-1", "A: 2, B: -1", "2, b=-1", "+2, -01,"),
        *('{"b": -1, "a": 2}', "Input: a = 2, b = -1", "add(2, -1)", "`a = 2, b = -1`"),
        *("2 −1", "2, –1", "\ufeff2\u00a0\u200b-1", "（２，－１）", "a = 2, b = - 1"),
        "Input: a = 2, b = -1\nOutput: 1\nExplanation: It's [2, 0] → (1; the input: 2.",
        "Example 1:\r\n\r\nInput: a = 2, b = -1\r\nOutput: 1\r\n",
        "### Example 2\n**Input:** `a = 2, b = -1`\n**Output:** `1`",
        "**Example 1:**\n**Input**: a = 2, b = -1 **Output**: 1",
        "Input\na =\n2\nb =\n-1\nOutput\n0\nExpected\n1",
        "示例 1：\n输入：a = 2, b = -1\n输出：1\n解释：略",
        *("a = 2, b = -1, output: 1", "2 -1\nExplanation: none"),
    ],
)
def test_every_way_of_typing_a_case(add, typed):
    assert add.read_input(typed) == [2, -1]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" \n", "empty"),
        ("Input:\nOutput: 1", "empty"),
        ("Input: 1 2\nOutput: 3\n\nExample 2:\nInput: 2 2\nOutput: 4", "more than one example"),
        ("a = 2, b = 1, output = 3", 'no parameter "output"'),
        ("2", "Expected 2 values (a, b), but got 1"),
        ("1 2 3", "but got 3"),
        ("10 0", "a = 10 breaks the constraint −9 ≤ a, b ≤ 9"),
        ("9 -4", "a = 9, b = -4 breaks the constraint |a| + |b| ≤ 12"),
        ("2.0 1", "a must be an integer, not 2.0"),
        ("1e999 1", "a must be an integer"),
        ("1 True", "b must be an integer, not true"),
        ('"2" 1', 'a must be an integer, not "2"'),
        ("two 1", 'Cannot read "two"'),
        ("2-1", 'Cannot read "2-1"'),
        ("2,,1", "missing before"),
        ("(2, 1", "closing )"),
        ("(2, 1]", 'Unexpected "]"'),
        ("'2, 1", "never closed"),
        ("a = 2", "No value is given for b"),
        ("a = , b = 1", '"a" has no value'),
        ("a = 2, a = 1", "twice"),
        ("a = 2, c = 1", 'no parameter "c"'),
        ([True, 1], "not true"),
        ([None, 1], "not null"),
        ([[2], 1], "not [2]"),
        (7, "a list of values or a text"),
        pytest.param([10**5000, 1], "a huge number", id="huge integer"),
        pytest.param([0] * 10**6, "but got 1000000", id="long list"),
        pytest.param("9" * 100_000 + " 1", "too long", id="long number"),
        pytest.param("[" * 100_000, "nested", id="deep"),
        pytest.param('"\\' * 50_000, "never closed", id="many open quotes"),
        pytest.param("“" * 100_000, "never closed", id="many curly quotes"),
        pytest.param("1" * (MAX_INPUT_CHARACTERS + 1), "longer than", id="long text"),
    ],
)
def test_a_refusal_names_its_cause_briefly(add, typed, message):
    with pytest.raises(InputError) as refusal:
        add.read_input(typed)
    assert message in str(refusal.value)
    assert len(str(refusal.value)) < 150


@pytest.mark.parametrize(
    ("types", "typed", "args"),
    [
        (dict.fromkeys("abcd", "int"), "(1, 2) (3, 4)", [1, 2, 3, 4]),
        ({"g": "int[][]"}, "[[1,2],[3,4]]", [[[1, 2], [3, 4]]]),
        ({"g": "int[][]"}, "[[[1]]]", [[[1]]]),
        ({"g": "int[][]"}, "g = [[]]", [[[]]]),
        ({"a": "int[]"}, "[]", [[]]),
        ({"s": "string"}, 'Input: s = "Output: 1"\nOutput: "x"', ["Output: 1"]),
        ({"input": "int", "output": "int"}, "input: 1\noutput: 2\nExplanation: 3", [1, 2]),
        ({"s": "string", "w": "string[]"}, "s = “a−b”\n['x, y', \"=\"]", ["a−b", ["x, y", "="]]),
    ],
)
def test_lists_and_strings(types, typed, args):
    assert parse_input(typed, signature(**types)) == args


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text(), st.lists(st.lists(st.integers(-(10**18), 10**18))), st.booleans())
def test_json_reads_back(text, grid, ascii_only):
    typed = json.dumps([text, grid], ensure_ascii=ascii_only)
    assert parse_input(typed, signature(s="string", g="int[][]")) == [text, grid]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(typed=st.text("ab=:,;12-. \n()[]{}\"'\\“”\ud800", max_size=12))
def test_any_text_gives_valid_arguments_or_an_input_error(add, typed):
    with suppress(InputError):
        assert [type(value) for value in add.read_input(typed)] == [int, int]


def test_constraints_on_a_grid(tmp_path):
    head, tail = METADATA.split("parameters =")[0], "[limits]" + METADATA.split("[limits]")[1]
    middle = """
parameters = [{ name = "g", type = "int[][]", range = [0, 1], lengths = [[1, 3], [1, 3]] }]
relations = ["all(len(row) == len(g) for row in g)"]
"""
    tail = tail.replace("[2, 1]", "[[[0]]]").replace("[-9, 3]", "[[[1]]]")
    reference = "def solve(g):\n    return g[0].pop()\n"
    problem = load_problem(
        write_problem(tmp_path, {"problem.toml": head + middle + tail, "reference.py": reference})
    )
    assert problem.constraints[:3] == ("1 ≤ len(g) ≤ 3", "1 ≤ len(g[i]) ≤ 3", "0 ≤ g[i][j] ≤ 1")
    for typed, message in {
        "[]": r"len\(g\) = 0",
        "[[0, 0], [0, 2]]": r"g\[1\]\[1\] = 2",
        "[[0, 0]]": r"len\(row\) = len\(g\)",
    }.items():
        with pytest.raises(InputError, match=message):
            problem.read_input(typed)
    args = [[[1]]]
    assert (problem.solve(args), args) == (1, [[[1]]])


def test_a_relation_is_shown_as_mathematics():
    relation = Relation.parse("abs(a-1)*2<=10**4 and s!='<='", ["a", "s"])
    assert relation.text == "|a − 1| × 2 ≤ 10^4 and s ≠ '<='"
