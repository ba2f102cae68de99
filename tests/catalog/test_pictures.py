import json
from xml.etree import ElementTree

import pytest

from judge.catalog import ProblemError, load_problem
from judge.catalog.pictures import Board, Chain, Grid, Route, Track, picture_of, read_picture
from tests.support.tiny_problem import FILES, write_problem

PICTURES = [
    (Board((0, 0), (1, 1), ((0, 0), (2, -1), (1, 1))), "board", "(0, 0) → (2, -1) → (1, 1)"),
    (Grid(2, 3, (0, 0), (1, 2), ((0, 0), (0, 1), (1, 2))), "grid", "A path of 3 cells"),
    (Grid(100, 100, (0, 0), (99, 99), ()), "grid", "No path leads from (0, 0) to (99, 99)"),
    (Track(3, ((2, 8), (7, 3)), ((2, 8), (9, 9))), "track", "In 2 moves: 1 → 2, up to 8 → 9."),
    (Track(3, (), ()), "track", "cannot be reached"),
    (Chain('"<', "b<", ('"<', "b<")), "chain", '2 words: "< → b<'),
    (Chain("ab", "cd", ()), "chain", "No chain"),
    (Route((0, 0), (10**9, 5 * 10**8), (((2, 1), 5 * 10**8),)), "route", "500,000,000 × (2, 1)"),
    (Route((0, 0), (4, 2), (((2, 1), 2),)), "board", "to (4, 2): 2 × (2, 1)."),
]


@pytest.mark.parametrize(("picture", "kind", "words"), PICTURES)
def test_a_sound_picture_travels_as_data_and_words(picture, kind, words):
    assert picture.fault() is None
    element = ElementTree.fromstring(picture.figure().html())
    assert words in element.get("aria-label") == "".join(element.itertext())
    data = json.loads(element.get("data-picture"))
    assert element.get("data-kind") == kind
    assert read_picture(data | {"kind": kind}).figure().data == picture.figure().data


def test_an_unknown_kind_is_named():
    with pytest.raises(ValueError, match="unknown kind 'maze'"):
        read_picture({"kind": "maze"})


def drawing(word):
    return f"def picture(a, b): return dict(kind='chain', start='{word}', target='', words=[])\n"


def test_picture_py_is_read_in_place_of_the_reference(tmp_path):
    def drawn(files):
        return picture_of(load_problem(write_problem(tmp_path, files)), [1, 2])

    assert drawn({}) is None
    reference = {"reference.py": FILES["reference.py"] + drawing("old")}
    assert drawn(reference).start == "old"
    assert drawn(reference | {"picture.py": drawing("new")}).start == "new"
    with pytest.raises(ProblemError, match=r"picture\.py: picture: this function is missing"):
        drawn({"picture.py": ""})
