"""The child may write anything at all on its channel."""

import json
from dataclasses import asdict

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from judge.languages import wire
from judge.sandbox.streams import LineSplitter, LineTooLong

seeded = settings(derandomize=True, max_examples=300, deadline=None, database=None)
text = st.text(st.characters(max_codepoint=0xE000, exclude_categories=()), max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=2),
    max_leaves=6,
)
faults = st.fixed_dictionaries(
    {"kind": st.sampled_from(["compile", "runtime", "memory"]) | values, "message": text | values},
    optional={"line": values},
)
bodies = (values | faults).map(lambda value: json.dumps(value).encode()) | st.binary()
lines = st.tuples(st.sampled_from([b"=", b"?", b"!", b""]), bodies).map(b"".join)


@seeded
@given(lines)
@example(b"=" + b"[" * 100_000)
@example(b"=" + b"[" * 900 + b"]" * 900)
@example(b"=" + b"9" * 100_000)
@example(b"=1e999")
@example(b'="\\ud800"')
@example(b'!{"kind": "runtime", "message": "\\ud800\\u0000", "line": 1e999}')
@example(b'!{"kind": "runtime", "message": "", "line": 99999999999999999999}')
def test_any_line_parses_to_something_that_can_be_stored(line):
    reply = wire.parse_reply(line)
    stored = json.dumps(asdict(reply), allow_nan=False, ensure_ascii=False).encode()
    assert json.loads(stored) == asdict(reply)
    if isinstance(reply, wire.Returned):
        assert line.startswith(b"=") and json.loads(line[1:]) == reply.value


@seeded
@given(st.lists(st.text("ab\n", max_size=6).map(str.encode)))
def test_lines_do_not_depend_on_how_the_stream_was_chunked(chunks):
    splitter, whole = LineSplitter(limit=5), b"".join(chunks).split(b"\n")
    if max(map(len, whole)) > 5:
        with pytest.raises(LineTooLong):
            for chunk in chunks:
                splitter.feed(chunk)
    else:
        assert [line for chunk in chunks for line in splitter.feed(chunk)] == whole[:-1]
