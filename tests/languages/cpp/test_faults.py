"""What goes wrong at run time. One program holds every fault, so that it is compiled once."""

from contextlib import closing

import pytest

from judge.grading import Verdict
from judge.grading.calling import Caller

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
        (5, "Null pointer", 15),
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


UNDEFINED = """\
#pragma GCC optimize("O3")
struct Node { int value; Node* next; };
Node* volatile kept;
int* volatile block;
class Solution {
public:
    int twice(int n) {
        int far = INT_MAX;
        vector<int> v(3);
        if (n == 1) return far + 1 > 0 ? 2 : 0;
        if (n == 2) return -far - n;
        if (n == 3) return LLONG_MAX * n > 0;
        if (n == 4) { volatile int least = -far - 1; return abs(least); }
        if (n == 5) return (-far - 1) / (4 - n);
        if (n == 6) return 1 << (n * 6);
        if (n == 7) return int(1e10 * n);
        if (n == 8) { int none[n - 8]; return sizeof none; }
        if (n == 9) return __builtin_clz(n - 9);
        if (n == 10) { bool* b = new bool[2]; memset(b, n, 2); block = (int*)b; return b[n % 2]; }
        if (n == 11) return kept->next->value;
        if (n == 12) { kept = new Node{}; delete kept; return kept->value; }
        if (n == 13) { int& first = v[0]; v.resize(n * 9); return first; }
        if (n == 14) { block = new int[n]; block[n] = 1; }
        if (n == 15) { block = (int*)malloc(n * 4); return block[-1]; }
        if (n == 16) return *max_element(v.begin(), v.end() + n / 16);
        if (n == 17) { kept = new Node; delete kept; delete kept; }
        if (n == 18) { block = new int[n << 17]; return block[n << 17]; }
        if (n == 19) { block = (int*)(0x10000000000LL * n / 19); return *block; }
        if (n == 20) return (unsigned(far) * 4 + 44) | (-1 << 31 > 0);
        if (n == 22) {
            volatile int most = SHRT_MAX;
            short narrow = most;
            narrow++, narrow *= most, narrow += most;
            __int128 wide = __int128(LLONG_MAX) * most + narrow;
            return wide / LLONG_MAX >= most - 1 ? 44 : 0;
        }
        if (n == 21) {
            auto churn = [] {
                for (int i = 1; i < 20'000; i++) {
                    size_t size = i % 999 ? i % 77 + 1 : 600 * i;
                    char* volatile text = (char*)realloc(calloc(i % 50, 3), size);
                    text[0] = text[size / 2] = text[size - 1] = 1;
                    free(text);
                    free(strdup(to_string(i).append(30, 'x').c_str()));
                }
            };
            thread other(churn);
            churn();
            other.join();
        }
        return 2 * n;
    }
};
"""


@pytest.mark.parametrize(
    ("n", "cause"),
    [
        (1, "Signed integer overflow: 2147483647 + 1 does not fit in 'int'. Use long long"),
        (2, "-2147483647 - 2 does not fit"),
        (3, "does not fit in 'long long int'."),
        (4, "the negation of -2147483648"),
        (5, "-2147483648 / -1 does not fit"),
        (6, "'int' can be shifted by 0 to 31 bits, not by 36"),
        (7, "Conversion out of range"),
        (8, "length must be positive, and this one's is 0"),
        (9, "undefined for 0"),
        (10, "neither true nor false"),
        (11, "Null pointer"),
        (12, "Use after free: your code read"),
        (13, "Use after free"),
        (14, "Heap buffer overflow: your code wrote to"),
        (15, "Heap buffer overflow: your code read"),
        (16, "Heap buffer overflow"),
        (17, "Double free"),
        (18, "Heap buffer overflow"),
        (19, "touched memory that is not its own"),
    ],
)
def test_undefined_behaviour_is_named_with_its_line(run, n, cause):
    case = run(UNDEFINED, n)
    assert (case.verdict, case.line) == (Verdict.RUNTIME_ERROR, n + 9), case.message
    assert cause in case.message


@pytest.mark.parametrize("n", [20, 21, 22])
def test_wrapping_that_is_defined_and_right_use_of_the_heap_are_fine(run, n):
    case = run(UNDEFINED, n)
    assert case.verdict is Verdict.ACCEPTED, case.message


def test_a_solution_may_bring_its_own_allocator(submit):
    result = submit("""
        alignas(16) char pool[1 << 20];
        size_t used;
        void* operator new(size_t size) { return pool + exchange(used, used + (size | 15) + 1); }
        void operator delete(void*) noexcept {}
        struct Solution { int twice(int n) { return string(40 * n, 'x').size() / 20; } };""")
    assert result.verdict is Verdict.ACCEPTED, result.failure


def test_a_crash_lists_its_callers(run):
    assert "\nCalled from line 17: if (n == 7) return half(n);" in run(SOURCE, 7).message


@pytest.mark.parametrize(("n", "line"), [(13, 23), (14, 24)])
def test_out_of_memory(run, small, n, line):
    case = run(SOURCE, n, small)
    assert (case.verdict, case.line) == (Verdict.MEMORY_LIMIT, line)


def test_output_before_a_hang_is_kept_in_order(run, hurried):
    case = run(SOURCE, 15, hurried)
    assert (case.verdict, case.stdout) == (Verdict.TIME_LIMIT, "a1bc")


@pytest.mark.parametrize("n", [16, 17, 19])
def test_deep_recursion_much_output_and_caught_exceptions_are_fine(run, n):
    assert run(SOURCE, n).verdict is Verdict.ACCEPTED


def test_the_driver_goes_on_after_an_exception_or_a_failed_check(runtime, grader, doubling):
    def replies(solution):
        with closing(Caller(solution).talk) as talk:
            talk.send(b"[1]\n[9]\n[50]\n")
            return [talk.receive() for _ in range(4)]

    _, first, second, third = grader.attempt(doubling, "cpp", SOURCE, None, replies)
    assert (first[:1], second[:1], third) == (b"!", b"!", b"=100")
