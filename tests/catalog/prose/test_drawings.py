from xml.etree import ElementTree

import pytest

from judge.catalog.pictures import Chain, Grid, Route, Track, read_picture
from judge.catalog.prose.drawings import picture_svg

PICTURES = [
    (Grid(2, 3, (0, 0), (1, 2), ((0, 0), (0, 1), (1, 2)), ((1, 0),)), "A path of 3 cells"),
    (Grid(100, 100, (0, 0), (99, 99), ()), "No path leads from (0, 0) to (99, 99)"),
    (Track(3, ((2, 8), (7, 3)), ((2, 8), (9, 9))), "In 2 moves: 1 → 2, up to 8 → 9."),
    (Track(3, (), ()), "cannot be reached"),
    (Chain("a<", "b<", ("a<", "b<")), "2 words: a< → b<"),
    (Chain("ab", "cd", ()), "No chain"),
    (Route((0, 0), (10**9, 5 * 10**8), (((2, 1), 5 * 10**8),)), "500,000,000 × (2, 1)"),
    (Route((0, 0), (4, 2), (((2, 1), 2),)), "(0, 0) → (2, 1) → (4, 2)"),
]


@pytest.mark.parametrize(("picture", "words"), PICTURES)
def test_each_kind_is_well_formed_and_has_a_text_alternative(picture, words):
    assert words in ElementTree.fromstring(picture_svg(picture)).get("aria-label")


def test_a_chain_marks_the_letters_that_changed():
    svg = ElementTree.fromstring(picture_svg(Chain("ab", "cd", ("ab", "ad", "cd"))))
    assert [text.text for text in svg.findall("text[@class='letter in-changed']")] == ["d", "c"]


def test_an_unknown_kind_is_named():
    with pytest.raises(ValueError, match="unknown kind 'maze'"):
        read_picture({"kind": "maze"})
