"""The layouts of values drawn by type."""

import random
from itertools import combinations

import pytest

from judge.catalog.pictures.values import figure_of
from judge.values import Drawing, Mark, shapes

PHONE = 390
RNG = random.Random(1)
CALLS = {"names": ["Sum", *["add"] * 999], "arguments": [[], *[[n] for n in range(999)]]}

# Each with a place deep inside it, and the text that stands there.
LARGE = {
    "array": (list(range(-(10**9), 10**5 - 10**9)), (5000,), "-999995000"),
    "string": ("a" * 700 + "z" + "a" * 700, (700,), "z"),
    "list": (list(range(50_000)), (777,), "777"),
    "lists": ([[n, n + 1] for n in range(900)], (400, 1), "401"),
    "grid": ([[r * 300 + c for c in range(300)] for r in range(300)], (200, 100), "60100"),
    "intervals": ([[n, n + 5] for n in range(900)], (400,), "[400, 405] ≠"),
    "tree": ([0, *[x for n in range(1, 10_000) for x in (None, n)]], (18_000,), "9000"),
    "graph": ([[n or 100, (n + 1) % 100 + 1] for n in range(100)], (60,), "61"),
    "calls": (CALLS, (501,), "add(500) ≠"),
}


def drawn(kind, value, *marks):
    return figure_of(Drawing("x", kind, value, marks))


def cells(figure):
    return [each for each in figure.data["shapes"] if each["shape"] == "cell"]


@pytest.mark.parametrize("kind", LARGE)
def test_a_large_value_is_cut_to_a_phone_around_its_difference(kind):
    value, place, text = LARGE[kind]
    figure = drawn(kind, value, Mark("difference", place))
    assert max(figure.room) <= PHONE
    assert text in [each.get("text") for each in figure.data["shapes"] if each["tone"] == "wrong"]
    assert f"The first difference is at [{place[0]}]" in figure.words
    assert len(figure.words) < 400


@pytest.mark.parametrize(("kind", "value"), [("array", [1, 2]), ("tree", [1, 2])])
def test_a_part_that_is_lacking_is_outlined(kind, value):
    figure = drawn(kind, value, Mark("difference", (2,)))
    assert sorted(each["tone"] for each in cells(figure)) == ["", "", "missing"]


@pytest.mark.parametrize("shape", shapes.TREES)
def test_a_search_tree_reads_in_order_and_no_nodes_overlap(shape):
    nodes = cells(drawn("tree", shapes.tree(RNG, list(range(-1000, 1000, 97)), shape)))
    values = [int(node["text"]) for node in sorted(nodes, key=lambda node: node["x"])]
    assert len(values) >= 6
    assert values == sorted(values)
    for a, b in combinations(nodes, 2):
        assert a["y"] != b["y"] or abs(a["x"] - b["x"]) >= (a["width"] + b["width"]) / 2


def test_a_cycle_points_back_to_its_node():
    figure = drawn("list", [5, 6, 7], Mark("loop", (1,)))
    (back,) = [each for each in figure.data["shapes"] if each["tone"] == "pointed"]
    assert back["points"][-1][0] == cells(figure)[1]["x"]
    assert "points back to [1]" in figure.words


def test_text_in_a_value_stays_text():
    assert "<b>" not in drawn("array", ["<b>", '"><b>']).html()


def test_a_directed_graph_has_a_head_for_each_edge_and_its_own_numbers():
    edges = [[0, 1], [1, 0], [2, 2]]
    figure = figure_of(Drawing("x", "graph", [[2], [1], [3]], (), 0, True, edges))
    assert [each["text"] for each in cells(figure)] == ["0", "1", "2"]
    assert sum(each.get("arrow", 0) for each in figure.data["shapes"]) == len(edges)
    assert figure.words == f"x: {edges}."
