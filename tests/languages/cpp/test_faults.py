"""What goes wrong at run time. One program holds every fault, so that it is compiled once."""

import pytest

from judge.grading import Verdict

SOURCE = """\
int deep(int n) { volatile char pad[100] = {}; return n ? deep(n - 1) + pad[0] : 0; }
int endless(int n) { return endless(n + 1); }
int half(int n) { if (n < 0) return 1; }
int table[4];
int* volatile nowhere;
class Solution {
public:
    int twice(int n) {
        ios::sync_with_stdio(false);
        vector<int> v(3);
        if (n == 1) return v.at(n + 9);
        if (n == 2) throw runtime_error("a \\"bad\\" caf\\xe9");
        if (n == 3) throw 7;
        if (n == 4) assert(n < 0);
        if (n == 5) return *nowhere;
        if (n == 6) return endless(0);
        if (n == 7) return half(n);
        if (n == 8) return 1 / v[0];
        if (n == 9) return v[n];
        if (n == 10) return table[n];
        if (n == 11) return queue<int>().front();
        if (n == 12) abort();
        if (n == 13) nowhere = new int[n * 200'000'000LL];
        if (n == 14) for (int i = 0; i < 600; i++) memset(nowhere = new int[1 << 18], 1, 1 << 20);
        if (n == 15) { cout << "a" << 1; printf("b"); cerr << "c"; while (true) {} }
        if (n == 16) return deep(500'000) + 32;
        if (n == 17) for (int i = 0; i < 100'000; i++) cout << i << " " << n << endl;
        if (n == 18) exit(0);
        if (n == 19) try { v.at(n); } catch (const out_of_range&) {}
        return 2 * n;
    }
};
"""


@pytest.mark.parametrize(
    ("n", "cause", "line"),
    [
        (1, "std::out_of_range", 11),
        (2, 'std::runtime_error: a "bad" caf\ufffd', 12),
        (3, "exception of type int", 13),
        (4, "Assertion failed: n < 0", 14),
        (5, "Segmentation fault: your code used a null pointer", 15),
        (6, "Stack overflow", 2),
        (7, "without returning a value", 3),
        (8, "division by zero", 18),
        (9, "Index out of bounds", 19),
        (10, "Index out of bounds", 20),
        (11, "empty container", 21),
        (12, "aborted", 22),
        (18, "ended the process", None),
    ],
)
def test_a_crash_is_named_with_its_line(run, n, cause, line):
    case = run(SOURCE, n)
    assert (case.verdict, case.line) == (Verdict.RUNTIME_ERROR, line), case.message
    assert cause in case.message
    assert "knightschool" not in case.message


def test_a_crash_lists_its_callers(run):
    assert "\nCalled from line 17: if (n == 7) return half(n);" in run(SOURCE, 7).message


@pytest.mark.parametrize(("n", "line"), [(13, 23), (14, None)])
def test_out_of_memory(run, n, line):
    case = run(SOURCE, n)
    assert (case.verdict, case.line) == (Verdict.MEMORY_LIMIT, line)


def test_output_before_a_hang_is_kept_in_order(run, hurried):
    case = run(SOURCE, 15, hurried)
    assert (case.verdict, case.stdout) == (Verdict.TIME_LIMIT, "a1bc")


@pytest.mark.parametrize("n", [16, 17, 19])
def test_deep_recursion_much_output_and_caught_exceptions_are_fine(run, n):
    assert run(SOURCE, n).verdict is Verdict.ACCEPTED


def test_the_driver_goes_on_after_an_exception_or_a_failed_check(runtime, grader, doubling):
    def replies(trial):
        with trial.sandbox() as talk:
            talk.send(b"[1]\n[9]\n[50]\n")
            return [talk.receive() for _ in range(4)]

    _, first, second, third = grader.attempt(doubling, "cpp", SOURCE, None, replies)
    assert (first[:1], second[:1], third) == (b"!", b"!", b"=100")
