"""What is said of the compiler's errors, and of the newest C++."""

import pytest

from judge.grading import Verdict


def method(body):
    return f"class Solution {{\npublic:\nint twice(int n) {{\n{body}\n}}\n}};\n"


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("\tint m = n // once\n\n\t// and again\n\treturn m + n;", 4),
        ("vector<int> v\nint m = 2;\nreturn m * n;", 4),
        ("auto f = [&] {\n  return n;\n}\n  return 2 * f();", 6),
        ('string s =\n  "a"\n  return 2 * n;', 5),
        ("n *= 2\nreturn n;", 4),
        ("if (n) {}\nint a = 1 int b = 2;\nreturn n;", 5),
    ],
)
def test_a_missing_semicolon_is_shown_on_the_line_that_lacks_it(submit, body, line):
    failure = submit(method(body)).failure
    assert failure.line == line, failure.message
    said, shown = failure.message.split("\n")[:2]
    assert "';'" in said
    assert shown.strip() == method(body).split("\n")[line - 1].strip()


def test_cpp23_is_used_where_the_compiler_has_it(runtime, submit):
    result = submit(method('return string("ab").contains("b") ? 2 * n : 0;'))
    modern = runtime._compiler.tools.major_version >= 11
    assert result.verdict is (Verdict.ACCEPTED if modern else Verdict.COMPILE_ERROR)


def test_this_auto_works_or_is_named(runtime, submit):
    recursive = "auto f = [&](this auto&& f, int i) -> int { return i ? 2 + f(i - 1) : 0; };"
    result = submit(method(f"{recursive}\nreturn f(n);"))
    if runtime._compiler.tools.major_version >= 14:
        assert result.verdict is Verdict.ACCEPTED, result.failure
    else:
        assert result.failure.line == 4
        assert result.failure.message.startswith("Line 4: `this auto` needs g++ 14")
