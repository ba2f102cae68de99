import pytest

from tests.support.solutions import solution


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("print n", "print(x) instead of print x"),
        ("if n: print 'n is %d' % n,", "print(x) instead of print x"),
        ("if n <> 1: pass", "!= instead of <>"),
        ("n = 10L", "without its L"),
        ("n = 0xFFL", "without its L"),
        ("n = 017", "0o17"),
        ("n = `n`", "repr(x)"),
        ("raise ValueError, 'no'", "raise E(message)"),
        ("key = lambda (a, b): a", "lambda pair: pair[0]"),
        ("xrange(n)", "range instead of xrange"),
        ("long(n)", "int instead of long"),
        ("sys.maxint", "sys.maxsize instead of sys.maxint"),
        ("string.lowercase", "string.ascii_lowercase"),
        ("Counter().iteritems()", "items() instead of iteritems"),
        ("{}.has_key(n)", "key in d"),
        ("iter([n]).next()", "next(it)"),
        ("import Queue", "queue instead of Queue"),
        ("from itertools import izip", "zip instead of itertools.izip"),
        ("sorted([n], cmp=max)", "key=cmp_to_key(f)"),
        ("parents = range(3); parents[0] = 1", "range() does not give a list"),
        ("{}.keys().sort()", "keys() does not give a list"),
        ("len(map(abs, [n]))", "map() does not give a list"),
        ("[n][1 / 2]", "use //"),
    ],
)
def test_python_2_is_named_with_its_mend(grader, doubling, line, mend):
    failure = grader.run(doubling, "python", solution(line), [[1]]).failure
    _, advice, quoted = failure.message.split("\n")
    assert "Python 2" in advice and mend in advice
    assert (failure.line, quoted) == (3, f"  line 3: {line}")


@pytest.mark.parametrize(
    "line",
    [
        "missing(n)",
        "[n].next",
        "n.iteritems()",
        "range(n).size",
        "long += 1",
        "n = = 1  # <> 10L",
        "seen = new HashSet<>()",
        "raise TypeError(n)",
        "raise AttributeError",
    ],
)
def test_other_errors_are_not_blamed_on_python_2(grader, doubling, line):
    failure = grader.run(doubling, "python", solution(line), [[1]]).failure
    assert failure.line == 3
    assert "Python 2" not in failure.message
