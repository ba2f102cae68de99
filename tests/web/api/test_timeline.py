import pytest

from tests.support.workspace import FIRST, SECOND, method, solution

PROBLEM = f"/problems/{FIRST}"


def submit(api, source):
    body = {"language": "python", "source": source}
    return api("POST", f"{PROBLEM}/submissions?wait=30", body).json["id"]


def entries(api, limit=20):
    page = api("GET", f"{PROBLEM}/timeline?limit={limit}").json
    found = page["entries"]
    for _ in range(20):
        if page["next"]:
            page = api("GET", f"{PROBLEM}/timeline?limit={limit}&before={page['next']}").json
            found += page["entries"]
    return found


def test_every_act_is_listed_with_its_round_wherever_pages_break(api):
    slow = {"language": "python", "source": method("import time; time.sleep(5)")}
    api("DELETE", f"/submissions/{api('POST', f'{PROBLEM}/submissions', slow).json['id']}")
    submit(api, method("return 1"))
    api("PUT", f"{PROBLEM}/hints/1")
    submit(api, solution())
    submit(api, solution())
    api("POST", f"{PROBLEM}/editorial")
    api("POST", f"{PROBLEM}/recall")
    api("DELETE", f"{PROBLEM}/recall")

    whole = entries(api)
    assert [(e["kind"], e["hint"], e["round"] and e["round"]["rating"]) for e in whole] == [
        ("gave_up", None, "again"),
        ("recall_started", None, None),
        ("editorial_read", None, None),
        ("accepted", None, None),
        ("accepted", None, "hard"),
        ("hint", 1, None),
        ("failed", None, None),
        ("submitted", None, None),
    ]
    assert whole[4]["round"] == {
        "recall": False,
        "rating": "hard",
        "reason": "you used 1 hint",
        "counted": True,
        "mastery_before": 0,
        "mastery_after": 1,
    }
    assert (whole[0]["round"]["recall"], whole[0]["round"]["counted"]) == (True, False)
    assert whole[-1]["submission"]["cancelled"]
    for limit in (1, 2, 3, 8):
        assert entries(api, limit) == whole
    assert api("GET", f"/problems/{SECOND}/timeline?before={whole[0]['id']}").status_code == 422


def test_a_recall_check_hides_earlier_code_from_pages_and_diffs(api):
    old = submit(api, solution())
    assert entries(api)[0]["round"]["rating"] == "good"
    api("POST", f"{PROBLEM}/recall")
    new = submit(api, method("return 1"))

    shown = entries(api, 1)
    assert [entry["kind"] for entry in shown] == ["failed", "recall_started"]
    assert api("GET", f"{PROBLEM}/timeline?before={shown[-1]['id']}").json["entries"] == []
    for first, second, status in ((old, new, 403), (new, old, 403), (new, new, 200)):
        assert api("GET", f"/submissions/{first}/diff/{second}").status_code == status

    api("DELETE", f"{PROBLEM}/recall")
    lines = api("GET", f"/submissions/{old}/diff/{new}").json["lines"]
    assert [n["text"] for n in lines if n["kind"] != "added"] == solution().splitlines()


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/problems/nothing/timeline", 404),
        (f"{PROBLEM}/timeline?before=nothing", 422),
        (f"{PROBLEM}/timeline?limit=0", 400),
        ("/submissions/a/diff/b", 404),
    ],
)
def test_bad_requests_are_refused(idle_api, path, status):
    assert idle_api("GET", path).status_code == status
