from tests.support.knight import RIGHT, SLUG, WRONG

PROBLEM = f"/problems/{SLUG}"


def comparison_of(api, source):
    sent = api("POST", f"{PROBLEM}/submissions?wait=60", {"language": "python", "source": source})
    return f"/submissions/{sent.json['id']}/comparison"


def test_only_accepted_code_is_compared_and_not_during_a_recall_check(api):
    assert api("POST", "/submissions/nothing/comparison").status_code == 404
    assert api("POST", comparison_of(api, WRONG)).status_code == 409

    path = comparison_of(api, RIGHT)
    before = api("GET", PROBLEM).json["study"]
    answer = api("POST", path).json
    names = [curve["name"] for curve in answer["approaches"]]
    assert names == ["bfs", "bidirectional", "recursion", "formula"]
    assert answer["yours"]["points"][-1]["size"] == 300
    assert api("GET", PROBLEM).json["study"] == before

    api("POST", f"{PROBLEM}/recall")
    refused = api("POST", path)
    assert (refused.status_code, "recall check" in refused.json["detail"]) == (403, True)
