"""Choosing a plan, searching, hidden topics, the roadmap and lessons."""

import pytest

from tests.support.tiny_problem import METADATA, write_problem
from tests.support.workspace import FIRST

PLAN = 'title = "Sums"\n[[days]]\nname = "Arithmetic"\nabout = "Add."\nproblems = ["add"]\n'
ORDER = 'patterns = [{ name = "Counting" }, { name = "Arithmetic", builds_on = ["Counting"] }]'


@pytest.fixture
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("problems")
    topics = METADATA.replace('["Math"]', '["Dynamic programming", "Binary search tree"]')
    write_problem(root, {"problem.toml": "leetcode = 2\n" + topics})
    named = METADATA.replace('"Add"', '"Longest Substring Sum"').replace("Arithmetic", "Words")
    write_problem(root, {"problem.toml": "leetcode = 21\n" + named}, "longest")
    (root / "sums.toml").write_text(PLAN)
    (root / "_lessons").mkdir()
    (root / "_lessons/order.toml").write_text(ORDER)
    (root / "_lessons/arithmetic.md").write_text("Carry <b>.\n\n::value int[] [1, 2] i=1 | Two.\n")
    return root


@pytest.fixture
def school(open_school, root):
    return open_school(problems=(root,))


def found(api, query):
    return [
        row["slug"] for row in api("GET", "/problems", query_string={"q": query}).json["problems"]
    ]


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("DP", ["add"]),
        ("bst", ["add"]),
        ("2", ["add"]),
        ("#21", ["longest"]),
        ("21. longest", ["longest"]),
        ("lss", ["longest"]),
        ("ubstr", ["longest"]),
        ("bfs minimum-knight", [FIRST]),
        ("dp bfs", []),
    ],
)
def test_the_page_and_the_api_find_the_same(api, client, query, slugs):
    assert found(api, query) == slugs
    page = client.get("/problems", query_string={"q": query}).text
    assert [slug for slug in found(api, "") if f'href="/problems/{slug}"' in page] == slugs


def test_today_follows_the_chosen_plan_until_it_is_taken_back(api):
    def upcoming():
        return api("GET", "/today").json["next_new"]["slug"]

    assert upcoming() == "add"
    api("PATCH", "/preferences", {"plan": "shortest-paths"})
    assert api("PATCH", "/preferences", {"show_topics": True}).json["plan"] == "shortest-paths"
    assert upcoming() == FIRST
    assert "Installed: sums, " in api("PATCH", "/preferences", {"plan": "none"}).json["detail"]
    api("PATCH", "/preferences", {"plan": None})
    assert upcoming() == "add"


def test_choices_are_exported_and_an_import_keeps_those_made_here(api):
    api("PATCH", "/preferences", {"plan": "sums", "show_topics": True})
    record = api.app.test_client().get("/api/v1/record").json
    api("PATCH", "/preferences", {"plan": None, "show_topics": False})
    assert api("POST", "/record", record).json["summary"] == "Imported 1 preference."
    chosen = api("GET", "/preferences").json
    assert (chosen["plan"], chosen["show_topics"]) == ("sums", False)


def test_the_list_keeps_topics_back_until_solved_or_wanted(api, client):
    def shown():
        return [topic in client.get("/problems").text for topic in ("programming · ", ">Math</s")]

    assert shown() == [False, False]
    api("PUT", "/problems/add/solved")
    assert shown() == [True, False]
    api("PATCH", "/preferences", {"show_topics": True})
    assert shown() == [True, True]


def test_a_solved_problem_leads_to_its_lesson_but_not_in_a_recall_check(api):
    def standing():
        pattern = api("GET", "/patterns/arithmetic").json["pattern"]
        return api("GET", "/problems/add").json["lesson"], pattern["solved"], found(api, "dp")

    assert standing() == (None, 0, ["add"])
    api("PUT", "/problems/add/solved")
    assert standing() == ("arithmetic", 1, ["add"])
    api("POST", "/problems/add/recall")
    assert standing() == (None, 0, [])


def test_the_roadmap_has_every_pattern_by_level(api, client):
    patterns = {each["slug"]: each for each in api("GET", "/patterns").json["patterns"]}
    assert [patterns[slug]["level"] for slug in ("counting", "arithmetic", "words")] == [0, 1, 0]
    page = client.get("/patterns/arithmetic").text
    assert "Carry &lt;b&gt;." in page
    assert "<drawn-figure" in page
    assert "has no lesson" in client.get("/patterns/words").text
    assert client.get("/patterns/nothing").status_code == 404


def test_a_broken_order_or_lesson_is_told_to_the_host_alone(client, root, caplog):
    (root / "_lessons/order.toml").write_text(ORDER.replace('["Counting"]', '["Later"]'))
    (root / "_lessons/arithmetic.md").write_text("::board [1, 2]\n")
    pages = client.get("/roadmap").text + client.get("/patterns/arithmetic").text
    assert "patterns[1].builds_on" in pages
    assert "has no lesson" in pages
    assert str(root) not in pages
    assert "arithmetic.md: line 1: ::board: unknown directive" in caplog.text
