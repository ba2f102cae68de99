"""Someone who only writes Python pays nothing for the other languages."""

from dataclasses import replace

import pytest

from judge.languages import LANGUAGES


@pytest.fixture
def warmed(school, monkeypatch):
    names = []
    monkeypatch.setattr(school.grader, "warm_up", names.append)
    return names


def test_a_page_starts_no_compiler(client, warmed, monkeypatch):
    started = []
    for name in ("java", "cpp"):
        monkeypatch.setitem(LANGUAGES, name, replace(LANGUAGES[name], runtime=started.append))
    assert client.get("/problems/minimum-knight-moves").status_code == 200
    assert started == warmed == []


def test_choosing_a_language_warms_only_that_one(api, warmed):
    answer = api("POST", "/languages/java/warm-up")
    if not answer.json["ready"]:
        pytest.skip(answer.json["detail"])
    assert (answer.status_code, answer.json["label"], warmed) == (202, "Java", ["java"])


def test_an_unknown_language_is_named(api, warmed):
    answer = api("POST", "/languages/cobol/warm-up")
    assert (answer.status_code, warmed) == (422, [])
    assert answer.json["detail"] == "Unknown language 'cobol'. Use: python, java, cpp."


def test_pythons_names_are_those_that_a_solution_has(api):
    told = api("GET", "/languages/python/names").json
    assert {"len", "heappush", "heapq", "List", "SortedList", "TreeNode"} <= set(told["names"])
    assert "os" not in told["names"] and "while" in told["keywords"]
    assert told["members"]["ListNode"] == ["val", "next"]
    assert told["members"]["List"] == told["members"]["list"]
    assert "popleft" in told["members"]["deque"] and "insort" in told["members"]["bisect"]
