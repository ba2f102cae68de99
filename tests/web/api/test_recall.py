PROBLEM = "/problems/minimum-knight-moves"
DRAFT = f"{PROBLEM}/drafts/python"


def test_a_page_that_missed_a_check_cannot_write_over_the_other_draft(api, client):
    def save(slot, source, revision):
        body = {"source": source, "revision": revision}
        return client.put(f"/api/v1{DRAFT}", json=body, headers={"Draft-Slot": slot}).status_code

    assert save("draft", "everyday", 0) == 200
    api("PUT", f"{PROBLEM}/solved")
    api("POST", f"{PROBLEM}/recall")
    slot = "recall/" + api("GET", f"{PROBLEM}/recall").json["started"]
    assert len(api("GET", "/today").json["in_progress"]) == 1
    assert save("draft", "everyday", 0) == 412
    assert save(slot, "from memory", 0) == 200
    api("DELETE", f"{PROBLEM}/recall")
    assert save(slot, "from memory, and more", 1) == 412
    assert save("nonsense", "text", 1) == 400
    assert api("GET", DRAFT).json["source"] == "everyday"
    assert api("GET", f"{PROBLEM}/recall/summary").json["reason"] == "you gave up"


def test_the_browser_is_sent_the_reason_that_a_call_is_refused_with(api):
    assert set(api("GET", PROBLEM).json["study"]["visible"]["locked"]) == {"editorial", "lesson"}
    assert api("PUT", f"{PROBLEM}/solved").json["visible"]["locked"] == {}
    study = api("POST", f"{PROBLEM}/recall").json
    assert study["visible"]["since"][0] == study["round_started"]
    paths = {
        "editorial": f"{PROBLEM}/editorial",
        "notes": f"{PROBLEM}/notes",
        "summary": f"{PROBLEM}/recall/summary",
        "export": "/record",
    }
    for part, path in paths.items():
        refusal = api("GET", path)
        assert refusal.status_code == 403
        assert refusal.json["detail"] == study["visible"]["locked"][part]
