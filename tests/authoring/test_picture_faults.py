import pytest

from judge.catalog.pictures import Chain, Grid, Route, Track

FAULTS = [
    (Grid(2, 3, (0, 0), (2, 1), ((0, 0), (1, 1), (2, 1))), "leaves the board"),
    (Grid(2, 2, (0, 0), (1, 1), ((0, 0), (1, 1)), ((1, 1),)), "blocked square"),
    (Route((0, 0), (4, 3), (((2, 1), 2),)), "start to target"),
    (Route((0, 0), (0, 0), (((2, 1), 0),)), "goes nowhere"),
    (Track(2, ((2, 5),), ()), "leaves the board"),
    (Track(2, (), ((2, 4),)), "from square 2 to 4"),
    (Track(2, (), ((3, 3), (2, 2))), "forward from square 3"),
    (Track(2, (), ((3, 3),)), "start to target"),
    (Chain("ab", "cd", ("ab", "cd")), "exactly one letter"),
    (Chain("ab", "cd", ("ab", "ad")), "start to target"),
]


@pytest.mark.parametrize(("picture", "fault"), FAULTS)
def test_a_picture_that_breaks_its_rule_says_how(picture, fault):
    assert fault in picture.fault()
