"""Python as people really paste it."""

import sys
import textwrap

import pytest

from judge.languages import LANGUAGES
from judge.text import decode_text
from tests.support.sandboxes import PORTABLE
from tests.support.solutions import RIGHT, solution


@pytest.fixture
def judge(grader, doubling):
    return lambda source: grader.submit(doubling, "python", source)


def assert_accepted(result):
    assert (result.verdict, result.failure, result.notes) == ("accepted", None, ())


@pytest.mark.parametrize(
    "fact",
    [
        "List[int] and Optional[Dict[str, Tuple[int, ...]]]",
        "deque([1]).popleft() == 1 and defaultdict(int)[0] == 0",
        "heappush([], 1) is None and heapq.nsmallest(1, [2, 1]) == [1]",
        "cache(abs)(-1) == lru_cache(None)(abs)(-1) == functools.reduce(add, [0, 1])",
        "inf > 1 and math.isqrt(4) == gcd(2, 4) == ceil(1.5)",
        "collections.Counter('aa') == Counter(a=2) and isinstance(OrderedDict(), OrderedDict)",
        "SortedList([2, 1])[0] == 1 and sortedcontainers.SortedDict is SortedDict",
        "pow(2, 10, 7) == 2 and eval(compile('1', '', 'eval')) == 1 and abs(-1) == 1",
        "bisect_left([1], 2) == bisect.bisect_right([1], 1) == 1",
        "list(product([1], [2])) == list(itertools.pairwise([1, 2]))",
        "ascii_lowercase == string.ascii_lowercase and re.match('a', 'a') and maxsize",
        "deepcopy([1]) == copy.copy([1]) == json.loads('[1]') and mean([1, 3]) == 2",
        "datetime.date(2020, 1, 1) + timedelta(1) and randint(1, 1) == random.choice([1])",
    ],
)
def test_usual_names_need_no_import(judge, fact):
    assert_accepted(judge(solution(f"assert {fact}\nreturn 2 * n")))


def test_an_error_is_reported_on_its_own_line_without_the_judges_frames(judge):
    source = (
        "from __future__ import annotations\n\nclass Solution:\n"
        "    def twice(self, n: Unknown) -> int:\n        items = []\n        return items[n]\n"
    )
    result = judge(source)
    assert (result.verdict, result.failure.line) == ("runtime_error", 6)
    assert (
        result.failure.message == "IndexError: list index out of range\n  line 6: return items[n]"
    )
    assert_accepted(judge(source.replace("items[n]", "2 * n")))


def test_an_error_inside_the_library_points_at_the_learners_call(judge):
    result = judge(solution("x = 1\nreturn statistics.mean([])"))
    assert result.failure.line == 4
    assert "statistics.py" not in result.failure.message


def test_a_file_with_a_main_block_helpers_and_decorators(judge):
    before = """
        import dataclasses, enum, pickle, inspect

        @dataclasses.dataclass(order=True, slots=True)
        class Pair:
            left: "int"
            right: int = 0

        class Side(enum.IntEnum):
            TWO = 2

        def traced(function):
            @functools.wraps(function)
            def wrapper(*args):
                return function(*args)
            return wrapper

        @traced
        def add_up(pair):
            assert "class Pair" in inspect.getsource(sys.modules[__name__])
            return pickle.loads(pickle.dumps(pair)).left * Side.TWO
    """
    main = "if __name__ == '__main__':\n    raise SystemExit(input())\n"
    assert_accepted(judge(solution("return add_up(Pair(n))", before) + main))


def test_ordinary_standard_modules_can_be_imported(judge):
    before = """
        import abc, array, asyncio, base64, calendar, cmath, concurrent.futures, contextlib, csv
        import decimal, fractions, graphlib, hashlib, logging, numbers, os, pathlib, pprint, queue
        import secrets, struct, textwrap, timeit, traceback, unicodedata, unittest, uuid, zlib
        assert hashlib.sha256(b"").hexdigest().startswith("e3b0") and "é".encode("cp1252")
    """
    assert_accepted(judge(solution("return int(decimal.Decimal(n) * 2)", before)))


@pytest.mark.parametrize("wrapper", ["", "@cache", "@functools.lru_cache(maxsize=None)"])
@pytest.mark.parametrize("setup", ["", "sys.setrecursionlimit(10**9)"])
def test_deep_recursion_works(judge, wrapper, setup):
    before = f"{setup}\n{wrapper}\ndef depth(k):\n    return k and 1 + depth(k - 1)"
    assert_accepted(judge(solution("return 2 * n + (n == 1 and depth(100_000) - 100_000)", before)))


def test_a_thread_with_a_large_stack_works(judge):
    before = """
        import resource, threading
        resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        threading.stack_size(128 * 2**20)

        @cache
        def depth(k):
            return k and 1 + depth(k - 1)
    """
    body = """
        found = []
        thread = threading.Thread(target=lambda: found.append(depth(50_000)))
        thread.start()
        thread.join()
        return found[0] - 50_000 + 2 * n
    """
    assert_accepted(judge(solution(body, before)))


@pytest.mark.parametrize("wrapper", ["", "@cache"])
@pytest.mark.parametrize("setup", ["", "sys.setrecursionlimit(10**9)"])
def test_endless_recursion_is_named(grader, catalog, wrapper, setup):
    source = (
        f"{setup}\n{wrapper}\ndef down(k):\n    return down(k - 1)\n"
        "class Solution:\n    def minKnightMoves(self, x, y):\n        return down(x)\n"
    )
    result = grader.run(catalog.get("minimum-knight-moves"), "python", source, [[2, 1]])
    assert result.verdict == "runtime_error"
    assert "never ends" in result.failure.message


@pytest.mark.native_only
def test_finite_recursion_through_a_built_in_is_not_called_endless(judge):
    before = "def depth(k):\n    return k and 1 + min(depth(m) for m in [k - 1])"
    result = judge(solution("return 2 * n + (n == 1 and depth(20_000) - 20_000)", before))
    if (3, 12) <= sys.version_info < (3, 14):
        assert "limits recursion through a built-in" in result.failure.message
        assert "never ends" not in result.failure.message
    else:
        assert_accepted(result)


def test_a_recursion_limit_that_the_code_lowered_is_named(judge):
    before = "sys.setrecursionlimit(2000)\ndef depth(k):\n    return k and 1 + depth(k - 1)"
    message = judge(solution("return depth(5000)", before)).failure.message
    assert "limit of 2,000 calls that your code set" in message
    assert "never ends" not in message


@pytest.mark.parametrize(
    "call",
    ["breakpoint()", pytest.param("import pdb; pdb.set_trace()", marks=pytest.mark.native_only)],
)
def test_a_debugger_is_not_mistaken_for_reading_input(judge, call):
    result = judge(solution(f"{call}\nreturn 2 * n"))
    # pdb stops at its own line or the next, by Python's version.
    assert result.verdict == "runtime_error" and result.failure.line in (3, 4)
    assert result.failure.message.startswith("Your code starts a debugger")


def test_a_right_solution_may_print_a_great_deal(grader, judge, doubling):
    source = solution("for i in range(100_000 * (n < 3)):\n    print('é', n, i)\nreturn 2 * n")
    assert_accepted(judge(source))
    first, second, third = grader.run(doubling, "python", source, [[1], [2], [3]]).cases
    assert first.stdout.startswith("é 1 0\né 1 1\n") and second.stdout.startswith("é 2 0\n")
    assert len(first.stdout) < 20_000 and first.stdout.endswith("more bytes]")
    assert third.stdout == ""


def test_every_way_of_printing_is_kept_in_order(grader, doubling):
    body = """
        print("a", end="")
        sys.stderr.write("b")
        stdout.write("c")
        sys.stdout.buffer.write(b"d\\xff")
        print("\\ud800")
        return 2 * n
    """
    (case,) = grader.run(doubling, "python", solution(body), [[1]]).cases
    assert (case.verdict, case.stdout) == ("accepted", "abcd\ufffd\\ud800\n")


def test_output_before_a_hang_is_shown(grader, hurried):
    source = solution("print(1, end='')\nfor _ in range(10**9):\n    pass")
    result = grader.submit(hurried, "python", source)
    assert (result.verdict, result.failure.stdout) == ("time_limit", "1")


def test_a_huge_list_is_a_memory_limit(judge):
    result = judge(solution("table = [0] * 10**9\nreturn 2 * n"))
    assert (result.verdict, result.failure.line) == ("memory_limit", 3)


# Right only if the characters inside its strings survive.
CLEAN = '''\
# naïve — it's a comment with a stray quote
class Solution:
    def twice(self, n):
        text = """a\u00a0b
      ```
\tc"""
        if len(text) == 16 and ord(text[1]) == 160 and f"{n + n}" == str(2 * n):
            return n + n
        return -1
'''


def outside_the_long_string(change):
    lines = CLEAN.split("\n")
    return "\n".join(line if n in (4, 5) else change(line) for n, line in enumerate(lines))


def tabbed(line):
    return line.replace("    ", "\t")


MANGLED = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "tabs": outside_the_long_string(tabbed),
    "some tabs": outside_the_long_string(lambda line: tabbed(line) if "if" in line else line),
    "no-break spaces": outside_the_long_string(lambda line: line.replace(" ", "\u00a0")),
    "zero-width": CLEAN.replace("return n", "\u200breturn n\u200d").replace(
        "\nclass", "\n\ufeffclass"
    ),
    "indented": outside_the_long_string(lambda line: "    " + line),
    "indented by a tab": outside_the_long_string(lambda line: "\t" + line),
    "fenced": f"```python\n{CLEAN}```\n",
    "half fenced": f"{CLEAN}```",
    "fenced in prose": f"Here's mine:\n\n~~~py\n{CLEAN}~~~\nIt's O(1).\n```\n>>> 2\n```\n",
}


@pytest.mark.parametrize("source", MANGLED.values(), ids=MANGLED)
def test_mangled_text_is_judged_as_the_clean_text(judge, source):
    assert_accepted(judge(source))
    broken = source.replace("len(text)", "len(None)")
    lines = broken.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    line = next(n for n, text in enumerate(lines, 1) if "len(None)" in text)
    assert judge(broken).failure.line == line


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    assert decode_text(CLEAN.encode(encoding)) == CLEAN


def test_a_binary_file_is_refused():
    with pytest.raises(ValueError, match="not a text file"):
        decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


@pytest.mark.parametrize(
    ("source", "verdict", "says"),
    [
        (solution("return len(“ab”) * n"), "compile_error", "curly quote"),
        (solution("return len(‘ab’) * n"), "compile_error", "curly quote"),
        (solution("return 3 * n − n"), "compile_error", "minus sign"),
        (RIGHT.replace("Solution", "solution"), "compile_error", "Rename class solution to"),
        (RIGHT.replace("twice", "Twice"), "compile_error", "give Twice that name"),
        ("def twice(n):\n    return 2 * n", "compile_error", "outside class Solution"),
        ("x = 1", "compile_error", "no class named Solution"),
        (RIGHT.replace("self, n", "n"), "compile_error", "def twice(self, n)"),
        (RIGHT.replace("self, n", "self, n, m"), "compile_error", "wrong number of parameters"),
        ("class Solution {\n public int twice(int n) { return 2*n; }\n}", "compile_error", "Java"),
        (
            "class Solution {\npublic:\n int twice(int n) { return 2*n; }\n};",
            "compile_error",
            "C++",
        ),
        (solution("return 2 * int(input())"), "runtime_error", "standard input"),
        ("n = sys.stdin.read()\n" + RIGHT, "runtime_error", "standard input"),
        ("import numpy as np\n" + RIGHT, "runtime_error", "Third-party packages"),
        ("import flask\n" + RIGHT, "runtime_error", "Third-party packages"),
        (solution("print(2 * n)"), "wrong_answer", "instead of printing"),
        (solution("pass"), "wrong_answer", "end in a return"),
        (solution("exit(2 * n)"), "runtime_error", "called exit()"),
        (RIGHT + "\0", "compile_error", "null bytes"),
        (RIGHT + "'\ud800'", "compile_error", "cannot read"),
        (
            "x = " + "-" * 60_000 + "1",
            *(("runtime_error", "overflowed") if PORTABLE else ("compile_error", "too deeply")),
        ),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_slip_gets_a_message_that_names_it(judge, source, verdict, says):
    result = judge(source)
    assert result.verdict == verdict
    assert says in result.failure.message


def test_the_starter_code_compiles(judge, doubling):
    starter = LANGUAGES["python"].starter(doubling.signature)
    assert starter == textwrap.dedent("""\
        class Solution:
            def twice(self, n: int) -> int:
                pass
    """)
    assert judge(starter).verdict == "wrong_answer"
