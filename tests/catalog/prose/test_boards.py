from xml.etree import ElementTree

from judge.catalog.pictures import Board
from judge.catalog.prose import board_svg


def drawn(board, kind):
    return ElementTree.fromstring(board_svg(board)).findall(f".//*[@class='{kind}']")


def test_a_path_is_numbered_with_y_growing_upwards():
    board = Board((0, 0), (1, 1), ((0, 0), (2, -1), (1, 1)))
    first, second = drawn(board, "step")
    assert (first.text, second.text) == ("1", "2")
    assert float(first.get("x")) > float(second.get("x"))
    assert float(first.get("y")) > float(second.get("y"))
    assert len(drawn(board, "arrow")) == 2
    assert "(0, 0) → (2, -1) → (1, 1)" in ElementTree.fromstring(board_svg(board)).get("aria-label")


def test_only_real_edges_are_drawn():
    bounds = (1, 1, 100, 100)
    (edges,) = drawn(Board((1, 1), (2, 3), ((1, 1), (2, 3)), bounds), "edge")
    assert edges.get("d").count("M") == 2
    assert not drawn(Board((50, 50), (51, 52), ((50, 50), (51, 52)), bounds), "edge")


def test_a_long_path_makes_a_small_picture():
    path = tuple((2 * n, n) for n in range(500))
    board = Board(path[0], path[-1], path)
    assert len(board_svg(board)) < 30_000
    assert [step.text for step in drawn(board, "step")] == ["499"]
