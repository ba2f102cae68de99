import re
from html import unescape

import pytest

from judge.catalog.prose.untrusted import render_untrusted
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.store import notes
from judge.web.context import learner

SLUG = "minimum-knight-moves"
PROBLEM = f"/problems/{SLUG}"
NOTE = f"{PROBLEM}/notes"


def save(api, source, revision=0):
    return api("PUT", NOTE, {"source": source, "revision": revision})


def marks(client, query):
    page = client.get("/notes", query_string={"q": query}).text
    return [unescape(text) for text in re.findall("<mark>(.*?)</mark>", page)]


def test_a_stale_save_is_refused_and_a_retry_is_not(api):
    assert api("GET", NOTE).json == {"source": None, "revision": 0}
    first = {"source": "one\0\r\n♞", "revision": 1}
    assert save(api, first["source"]).json == save(api, first["source"]).json == first
    stale = save(api, "two")
    assert (stale.status_code, stale.json["current"]) == (409, first)
    assert save(api, "two", 1).json == api("GET", NOTE).json == {"source": "two", "revision": 2}


def test_the_limit_is_in_bytes_and_keeps_the_old_note(api):
    full = "é" * (MAX_NOTE_BYTES // 2)
    assert save(api, full).status_code == 200
    assert "64 KiB" in save(api, full + "!", 1).json["detail"]
    assert api("POST", "/notes/preview", {"source": full + "!"}).status_code == 413
    assert api("GET", NOTE).json["source"] == full


def test_a_recall_check_hides_the_note_even_from_a_search(api, client):
    save(api, "zugzwang")
    api("PUT", f"{PROBLEM}/solved")
    api("POST", f"{PROBLEM}/recall")
    for refused in (api("GET", NOTE), save(api, "stale"), save(api, "new", 1)):
        assert refused.status_code == 403
        assert "zugzwang" not in refused.text
    for path in ("/notes", PROBLEM):
        assert "zugzwang" not in client.get(path).text
    hit, miss = (client.get(f"/notes?q={word}").text for word in ("zugz", "qqqq"))
    assert hit.replace("zugz", "qqqq").split("<main")[1] == miss.split("<main")[1]
    api("DELETE", f"{PROBLEM}/recall")
    assert api("GET", NOTE).json["source"] == "zugzwang"


def test_a_search_is_plain_text_in_any_case_and_accent(api, client):
    save(api, "filler ß " * 200 + "Erdős Straße cafe\u0301 Łuk dp[i] 100% <b>x</b>")
    for query, found in {
        "ERDOS": ["Erdős"],
        "café strasse": ["Straße", "cafe\u0301"],
        "luk": ["Łuk"],
        "DP[I]": ["dp[i]"],
        "%": ["%"],
        "<b>": ["<b>"],
        "knight erdos": ["Erdős"],
    }.items():
        assert marks(client, query) == found
    assert "<b>" not in client.get("/notes?q=<b>").text
    for query in (".*", "_", "erdos absent", "\0"):
        assert "No note matches" in client.get("/notes", query_string={"q": query}).text
    assert "200 characters" in client.get("/notes?q=" + "a" * 201).text


def test_a_removed_problems_note_is_shown_in_full(app, school, client):
    with app.test_request_context(), school.write() as db:
        notes.save(db, learner(), "gone", "long " * 200 + "ending", 1)
    page = client.get("/notes").text
    assert "ending" in page
    assert "/problems/gone" not in page


def test_a_preview_colours_code_and_runs_nothing(api):
    source = (
        "\ufeff# Idea\r\n\n<script>alert(1)</script> <img src=x onerror=alert(1)>\n\n"
        "[a](javascript:alert(1)) [b](JaVa&#83;cript:x) <javascript:x> [c](data:image/png;x)\n"
        '![d](https://example.com/d.png)\n\n```python\ndef f(): pass\n```\n```"><img>\nx\n```'
    )
    html = api("POST", "/notes/preview", {"source": source}).json["html"]
    assert html.startswith("<h2>Idea</h2>")
    assert '<span class="k">def</span>' in html
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "p", "a", "figure", "pre", "code", "span"}
    assert re.findall('href="(.*?)"', html) == ["https://example.com/d.png"]


@pytest.mark.parametrize(
    ("source", "seconds"),
    [("<b>" + "![" * 30_000, 0.05), (f"<b>\n\n[a]: /{'x' * 3000}\n\n" + "[a] " * 1000, 30)],
    ids=["slow", "swollen"],
)
def test_a_costly_note_is_shown_as_typed(source, seconds):
    preview = render_untrusted(source, seconds)
    assert "too much work" in preview.notice
    assert preview.html.startswith('<pre class="as-typed">&lt;b&gt;')


def test_the_explanations_page_follows_the_lock_and_reads_nothing(api, client):
    def state():
        page = client.get("/explanations").text
        return re.search(rf'data-state="(\w+)">\s*<a href="{PROBLEM}#editorial"', page)[1]

    assert state() == "locked"
    api("PUT", f"{PROBLEM}/solved")
    assert state() == "unlocked"
    client.get(PROBLEM)
    assert state() == "unlocked"
    api("POST", f"{PROBLEM}/editorial")
    assert state() == "read"
    api("POST", f"{PROBLEM}/recall")
    assert state() == "hidden"
