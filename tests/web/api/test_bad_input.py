import json

import pytest

PROBLEM = "/problems/minimum-knight-moves"
CODE = {"language": "python", "source": "class Solution:\n  def minKnightMoves(s, x, y): return 1"}


@pytest.mark.parametrize("call", ["runs", "submissions"])
@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"", 400, "is empty"),
        (b"null", 400, "not a JSON object"),
        (b"[]", 400, "not a JSON object"),
        (b'{\n"source": }', 400, "line 2, column 11"),
        (b"language=python", 400, "not valid JSON"),
        (b'{"source": "\xff"}', 400, "UTF-8 at byte 12"),
        (b'{"source": "\\ud800"}', 400, "lone surrogate"),
        (b'{"\\udc00": 1}', 400, "lone surrogate"),
        (b'{"source": "\xed\xa0\x80"}', 400, "lone surrogate"),
        (b'{"cases": [[NaN]]}', 400, "NaN"),
        (b'{"cases": [[-Infinity]]}', 400, "-Infinity"),
        (b'{"cases": [[1e999]]}', 400, "too large"),
        (b'{"cases": [[' + b"9" * 5000 + b"]]}", 400, "digits"),
        (b"[" * 100_000, 400, "nested"),
        (b'{"cases": ' + b"[" * 40 + b"]" * 40 + b"}", 400, "nested"),
        (b" " * (2**20 + 1), 413, "1024 KiB"),
        ({"language": "python"}, 422, '"source" is missing'),
        (CODE | {"source": 7}, 422, '"source": Input should be a valid string'),
        (CODE | {"code": ""}, 422, '"code" is not a field'),
        (CODE | {"language": "cobol"}, 422, "cobol"),
        (CODE | {"source": " \n"}, 422, "empty"),
        (CODE | {"source": "#" * 65537}, 413, "64 KiB"),
        (CODE | {"source": "é" * 32769}, 413, "64 KiB"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_body_is_refused_with_its_cause(idle_api, call, data, status, cause):
    data = data if isinstance(data, bytes) else json.dumps(data)
    response = idle_api("POST", f"{PROBLEM}/{call}", data=data)
    assert response.status_code == status
    assert cause in response.json["detail"]
    assert idle_api("GET", f"{PROBLEM}/submissions").json["submissions"] == []


@pytest.mark.parametrize("wait", ["soon", "-1", "nan", "inf", ""])
def test_a_bad_wait_is_refused_before_anything_is_stored(idle_api, wait):
    response = idle_api("POST", f"{PROBLEM}/submissions?wait={wait}", CODE)
    assert response.status_code == 400
    assert '"wait" must be a number of seconds' in response.json["detail"]
    assert idle_api("GET", f"{PROBLEM}/submissions").json["submissions"] == []


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("GET", "/problems/no-such", None, 404, "no-such"),
        ("POST", "/problems/no-such/submissions", CODE, 404, "no-such"),
        ("GET", "/submissions/no-such", None, 404, "submission"),
        ("PUT", f"{PROBLEM}/hints/0", None, 404, "hint"),
        ("PUT", f"{PROBLEM}/hints/{10**30}", None, 404, "hint"),
        ("GET", f"{PROBLEM}/submissions?limit=0", None, 400, "limit"),
        ("POST", f"{PROBLEM}/runs", CODE | {"cases": [2, 1]}, 422, '"cases": each case'),
        ("POST", f"{PROBLEM}/runs", CODE | {"cases": [[999, 0]]}, 422, "300"),
        ("POST", f"{PROBLEM}/runs", CODE | {"cases": [[True, 0]]}, 422, "x"),
        ("PUT", f"{PROBLEM}/drafts/python", {"source": "", "revision": True}, 422, "revision"),
        ("PUT", f"{PROBLEM}/drafts/python", {"source": "", "revision": 2**70}, 422, "revision"),
    ],
)
def test_other_mistakes_are_named(idle_api, method, path, body, status, cause):
    response = idle_api(method, path, body)
    assert response.status_code == status
    assert cause in response.json["detail"]


@pytest.mark.parametrize(
    ("content_type", "encoding"),
    [(None, "utf-8"), ("application/x-www-form-urlencoded", "utf-8-sig"), ("text/plain", "utf-16")],
)
def test_json_is_read_however_a_script_labels_or_saves_it(idle_api, content_type, encoding):
    source = CODE["source"].replace("return", "print('é♞😀'); return")
    data = json.dumps(CODE | {"source": source, "cases": [[2, 1]]}, ensure_ascii=False)
    run = idle_api("POST", f"{PROBLEM}/runs", data=data.encode(encoding), content_type=content_type)
    assert (run.json["verdict"], run.json["cases"][0]["stdout"]) == ("accepted", "é♞😀\n")


@pytest.mark.parametrize(
    "odd",
    [None, True, 0.5, 10**99, "", "\0", "[" * 9999, [], {"x": 1}],
    ids=lambda value: ascii(value)[:12],
)
def test_an_odd_value_is_refused_as_a_case_or_an_argument(idle_api, odd):
    for case in (odd, [odd, 1]):
        response = idle_api("POST", f"{PROBLEM}/runs", CODE | {"cases": [case]})
        assert response.status_code in (413, 422)
        assert "case" in response.json["detail"].lower()
