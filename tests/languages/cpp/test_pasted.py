"""C++ as people really paste it."""

import pytest

from judge.grading import Verdict

CONTEST = """\ufeffHere is my answer:
```cpp
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/numeric>
using\u00a0namespace std;
#define int long long
#define endl '\\n'
#define read(x) cin >> x
#define Call answer
static const auto fast = [] { ios_base::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
struct Solution {
\u200b    int seen[40'000'000 / 8];
    int twice(int n, int depth = 0) { return n * string("\u00a0").size() + seen[n]++; }
};
signed main() { cout << "main ran"; }
```
It runs in O(1).
""".replace("\n", "\r\n")


def solution(members):
    return f"class Solution {{\npublic:\n{members}\n}};\n"


def test_contest_habits_and_web_page_damage(submit, run):
    result = submit(CONTEST)
    assert (result.verdict, result.notes) == (Verdict.ACCEPTED, ()), result.failure
    assert run(CONTEST, 2).stdout == ""


def test_no_includes_and_an_overloaded_helper(submit):
    helper = "int twice(int a, int b) { return ranges::max(vector{a, b}) * 2; }"
    result = submit(solution(f"{helper}\nint twice(int n) {{ return twice(n, 0); }}"))
    assert result.verdict is Verdict.ACCEPTED, result.failure


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        (solution("int twice(int n) {\nreturn café + \udce9;\n}"), "not declared", 4),
        (solution("int twice(int n) {\ncout << “a”; return 1; }"), "curly quote", 4),
        (solution("int twice(int n) {\nlist<int> a;\nsort(a.begin(), a.end()); }"), "operator-", 5),
        ("class Answer {\npublic: int twice(int n) { return 1; } };", "Rename class Answer", 1),
        (solution("int Twice(int n) { return 1; }"), "give Twice that name", 3),
        (solution("int twice(int n, int m) { return 1; }"), "int twice(int n)", 3),
        (solution("int twice(string n) { return 1; }"), "int twice(int n)", 3),
        (solution("void twice(int n) { cout << n; }"), "must return its answer", 3),
        ("class Solution {\nint twice(int n) { return 1; } };", "is private", 2),
        ("class Solution {\npublic: int twice(int n) { return 1; }\n}", "expected ';'", 3),
        ("class Solution:\n    def twice(self, n):\n        return 1", "looks like Python", 2),
        (solution("int f();\nint twice(int n) { return f(); }"), "never defined", 4),
        ("char a[7 << 28];" + solution("int twice(int n) { return a[n]; }"), "1,792 MiB", None),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_names_its_cause(submit, source, cause, line):
    result = submit(source)
    assert result.verdict is Verdict.COMPILE_ERROR
    assert cause in result.failure.message
    assert result.failure.line == line, result.failure.message
    assert "knightschool" not in result.failure.message
