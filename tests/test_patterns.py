"""No regular expression takes more than linear time. A new one is found and checked unasked."""

import re
import sys

import pytest

from tests.support.backtracking import Matcher, TooManySteps
from tests.support.patterns import Use, javascript_uses, python_uses, runs, uses

# Past the bound of a loop such as {0,16}, and in sixes, so that quotes pair up alike in each.
REPEATS = (18, 30, 42)


@pytest.fixture(autouse=True)
def deep_stack():
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(50_000)
    yield
    sys.setrecursionlimit(limit)


def slow_run(use):
    """A text on which each further repeat costs more steps than the one before, if any."""
    matcher = Matcher(use.pattern, use.method)
    for start, part, end in runs(use.pattern):
        texts = [start + part * count + end for count in REPEATS]
        try:
            (short, spans), (middle, _), (long, _) = map(matcher.run, texts)
        except TooManySteps:
            return start, part, end
        assert spans == use.spans(texts[0]), "the counted match differs from the real one"
        if long - middle > 1.15 * (middle - short) + 20:
            return start, part, end
    return None


def test_every_pattern_is_linear():
    found = list(uses())
    assert {"judge/languages/pasted.py", "static/js/lib/format.js"} <= {use.file for use in found}
    slow = [
        f"{use.file}:{use.line} {use.method} is slow on {run[0]!r} + {run[1]!r} * n + {run[2]!r}"
        for use in found
        if (run := slow_run(use))
    ]
    assert not slow, "\n".join(slow)


@pytest.mark.parametrize(
    ("slow", "mended", "method"),
    [
        (r"\s*(```+|~~~+)\s*[\w+#.-]*\s*", r"\s*(```+|~~~+)\s*+[\w+#.-]*\s*", "fullmatch"),
        (r"(a+)+b", r"a+b", "match"),
        (r"\s+$", r"(?<!\s)\s+$", "search"),
        (r"(?m)^\s*def", r"(?m)^[ \t]*def", "search"),
        (r"/\*.*?\*/", r"(?s)/\*.*?(\*/|\Z)", "finditer"),
        (r"(\w+)\s*\(", r"\b(\w+)\s*\(", "finditer"),
    ],
)
def test_the_check_tells_a_slow_pattern_from_its_mend(slow, mended, method):
    assert slow_run(Use("", 0, re.compile(slow), method))
    assert not slow_run(Use("", 0, re.compile(mended), method))


def test_patterns_are_found_with_their_flags_and_use():
    python = (
        "_A = re.compile('a', re.M)\n_A.match(t)\ndef f(t):\n    re.sub('b', '', t, flags=re.I)"
    )
    found = [*python_uses("", python), *javascript_uses("", "t.replace(/[/]c/gi, a / b / c)")]
    assert [(use.pattern, use.method) for use in found] == [
        (re.compile("a", re.M), "match"),
        (re.compile("b", re.I), "finditer"),
        (re.compile("(?i)[/]c"), "finditer"),
    ]
