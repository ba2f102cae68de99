"""A user's own plan and problems, on the pages and in the API."""

import re

import pytest

from judge.practice.reports.listing import PAGE_SIZE
from tests.support.knight import SLUG
from tests.support.tiny_problem import METADATA, write_problem

SUMS = [f"sum-{number:02}" for number in range(PAGE_SIZE + 3)]
PLAN = f"""\
title = "Carrying <b>"
days = [
    {{ name = "Abacus", about = "Slide beads.", problems = ["sum-02", "gone", "sum-01"] }},
    {{ name = "Horses", about = "Jump.", problems = ["{SLUG}"] }},
]
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("own")
    for slug in SUMS:
        text = METADATA.replace('"Add"', f'"Café {slug}"\norder = 0')
        topics = '"Sums", "Beads"' if slug == "sum-02" else '"Sums"'
        write_problem(root, {"problem.toml": text.replace('"Math"', topics)}, slug)
    (root / "own.toml").write_text(PLAN)
    (root / "torn.toml").write_text("title = 3")
    return root


@pytest.fixture
def school(open_school, root):
    return open_school(problems=(root,))


def listed(client, query):
    return re.findall(r'<a href="/problems/([\w-]+)"', client.get(f"/problems?{query}").text)


def test_today_follows_the_users_plan_then_the_shipped_one_then_the_rest(api, school):
    offered = []
    for _ in school.catalog.problems():
        today = api("GET", "/today").json
        offered.append((today["next_new"]["slug"], today["place"] and today["place"]["plan"]))
        api("PUT", f"/problems/{offered[-1][0]}/solved")
        if today["place"] is None:
            break
    assert offered[:3] == [("sum-02", "own"), ("sum-01", "own"), (SLUG, "own")]
    assert offered[3] == ("knight-shortest-path", "shortest-paths")
    assert offered[-1] == ("sum-00", None)
    assert all(plan["solved"] == plan["total"] for plan in api("GET", "/plans").json["plans"])


def test_a_problem_links_to_its_day_and_the_next_in_the_plan_it_was_opened_from(client):
    page = client.get("/problems/sum-02").text
    assert 'href="/plans?plan=own#day-1"' in page and 'href="/problems/sum-01?plan=own"' in page
    assert "Carrying &lt;b&gt; · Day 1: Abacus" in page
    assert 'rel="next"' not in client.get(f"/problems/{SLUG}").text
    assert 'rel="next"' in client.get(f"/problems/{SLUG}?plan=shortest-paths").text
    assert 'class="place"' not in client.get("/problems/sum-00").text


def test_faults_are_shown_by_file_and_field(client):
    for path in "/plans", "/problems", "/api/v1/plans":
        page = client.get(path).text
        assert "own.toml: days[0].problems[1]" in page and "torn.toml: title" in page
    assert client.get("/plans?plan=torn").status_code == 404


def test_a_recall_check_hides_its_day_and_its_topics(api, client):
    paths = "/", "/plans", "/problems", "/problems/sum-01", "/problems/sum-02"
    paths += "/api/v1/plans", "/api/v1/today", "/api/v1/problems/sum-02"

    def told():
        pages = "".join(client.get(path).text for path in paths)
        words = [word for word in ("Abacus", "Slide beads", "Beads") if word in pages]
        return len(words), listed(client, "q=beads"), listed(client, "topic=Beads")

    api("PUT", "/problems/sum-02/solved")
    api("POST", "/problems/sum-02/recall")
    assert told() == (0, [], [])
    assert "Carrying" not in client.get("/problems/sum-02").text
    assert "Horses" in client.get("/plans").text
    api("DELETE", "/problems/sum-02/recall")
    assert told() == (3, ["sum-02"], ["sum-02"])


def test_pages_hold_every_problem_once_with_the_featured_first(client, school):
    first, second = listed(client, ""), listed(client, "page=2")
    assert len(first) == PAGE_SIZE
    assert first[:3] == [SLUG, "knight-shortest-path", "sum-00"]
    assert sorted(first + second) == sorted(problem.slug for problem in school.catalog.problems())
    assert listed(client, "page=99") == second
    assert listed(client, "page=-1") == listed(client, "page=two") == first


def test_filters_reach_past_the_first_page(api, client):
    api("PUT", f"/problems/{SUMS[-1]}/solved")
    assert listed(client, "status=self_reported&mastery=0&difficulty=easy") == SUMS[-1:]
    assert listed(client, f"q=CAFE+{SUMS[-1]}") == SUMS[-1:]
    assert listed(client, "topic=Sums&status=new&page=2") == SUMS[PAGE_SIZE:-1]
    assert listed(client, "mastery=1") == listed(client, "topic=Sums&difficulty=hard") == []
    assert 'href="/problems?page=2&amp;topic=Sums"' in client.get("/problems?topic=Sums").text
    assert "<b>" not in client.get("/problems?q=<b>&topic=<b>").text
    assert client.get("/problems?q=" + "a" * 201).status_code == 422
