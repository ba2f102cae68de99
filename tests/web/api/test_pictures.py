from itertools import pairwise

import pytest

from judge.practice.workspace import pictures

FIRST = "/problems/minimum-knight-moves/picture"


@pytest.mark.parametrize("case", [[2, 1], "x = 2, y = 1"])
def test_a_case_is_drawn(idle_api, case):
    ends = {"start": [0, 0], "target": [2, 1]}
    board = {**ends, "path": [[0, 0], [2, 1]], "bounds": None, "blocked": []}
    drawing = idle_api("POST", FIRST, {"case": case}).json
    assert drawing == {
        "args": [2, 1],
        "kind": "board",
        "picture": board,
        "figures": [],
        "answers": [],
    }


def test_the_longest_path_is_whole_and_legal(idle_api):
    body = {"case": [1, 1, 1000, 1000]}
    board = idle_api("POST", "/problems/knight-shortest-path/picture", body).json["picture"]
    assert (len(board["path"]), board["bounds"]) == (667, [1, 1, 1000, 1000])
    assert {abs((a - c) * (b - d)) for (a, b), (c, d) in pairwise(board["path"])} == {2}


def test_a_problem_may_draw_nothing(idle_api, monkeypatch):
    monkeypatch.setattr(pictures, "picture_of", lambda problem, args: None)
    drawing = idle_api("POST", FIRST, {"case": [2, 1]}).json
    assert drawing == {"args": [2, 1], "kind": None, "picture": None, "figures": [], "answers": []}


@pytest.mark.parametrize(("case", "cause"), [([7, 999], "300"), (7, "an array or text")])
def test_a_bad_case_is_refused_with_its_cause(idle_api, case, cause):
    response = idle_api("POST", FIRST, {"case": case})
    assert response.status_code == 422
    assert cause in response.json["detail"]
