from dataclasses import replace

import pytest

from judge.grading import Verdict
from judge.text import decode_text
from tests.support import solutions

EVERYTHING = """Here is my solution:
```java
/* package not.this; */
package com.example.practice;

import java.util.List;

public class Solution {
\u00a0\u00a0\u00a0\u00a0record Box(BigInteger value) {}\u200b

\tpublic int twice(int n) {
        Function<Integer, Pair<Integer, Integer>> both = k -> new Pair<>(k, k);
        Set<Pair<Integer, Integer>> pairs = new HashSet<>(List.of(both.apply(n), both.apply(n)));
        int sum = pairs.stream().flatMapToInt(p -> IntStream.of(p.getKey(), p.getValue())).sum();
        try (PrintWriter out = new PrintWriter(System.out)) { out.print("“a\u00a0b”"); }
        return Helper.same(new Box(BigInteger.valueOf(sum)).value().intValue());
    }

    public static void main(String[] args) { throw new IllegalStateException(); }
}

public class Helper { static int same(int n) { return n; } }
```
It runs in constant time.
""".replace("\n", "\r\n")
MISFITS = """class Solution {
    int two(int a, int b) { return 0; }
    int text(String n) { return 0; }
    void prints(int n) { System.out.println(2 * n); }
    public int twise(int n) { return 2 * n; }
}
"""
IN_AN_OUTER_CLASS = """package leetcode.editor.en;

public class Doubling {
    int two = 2;
    public static void main(String[] args) { throw new IllegalStateException(); }
    %s
}
"""
TWICE = "class Solution { int calls; public int twice(int n) { return %s * n + calls++; } }"


@pytest.mark.parametrize(
    "inner",
    [
        TWICE % "two",
        "private static " + TWICE % "2",
        "class A { class Solution {} } class B { " + TWICE % "two" + " }",
    ],
    ids=["inner", "static", "deeper, after a namesake"],
)
def test_solution_may_stand_inside_another_class(grader, doubling, inner):
    result = grader.submit(doubling, "java", IN_AN_OUTER_CLASS % inner)
    assert (result.verdict, result.notes) == (Verdict.ACCEPTED, ()), result.failure


def test_code_as_it_is_pasted_works_and_keeps_its_strings(grader, doubling):
    source = decode_text(EVERYTHING.encode("utf-16"))
    assert grader.submit(doubling, "java", source).verdict is Verdict.ACCEPTED
    assert grader.run(doubling, "java", source, [[3]]).cases[0].stdout == "“a\u00a0b”"


@pytest.mark.parametrize(
    ("source", "says", "line"),
    [
        ("package a;\n\nclass Solution {\n int twice(int n) {\n  return m; } }", "variable m", 5),
        ("class Solution {\n String s = “a”;\n}", "That is a curly quote", 2),
        ("\nclass Answer { int twice(int n) { return n; } }", "Rename class Answer to Solution", 2),
        ("public int twice(int n) { return 2 * n; }", "must stand inside class Solution", 1),
        (solutions.RIGHT, "This looks like Python, but the chosen language is Java", 1),
        (IN_AN_OUTER_CLASS % ("Doubling(int k) {} " + TWICE % 2), "so Doubling must be a", 3),
        (IN_AN_OUTER_CLASS % ("void f() { " + TWICE % 2 + " }"), "out of the method", 6),
    ],
    ids=["error", "curly quotes", "class name", "no class", "Python", "outer", "local"],
)
def test_a_refusal_names_its_cause_and_line(grader, doubling, source, says, line):
    result = grader.submit(doubling, "java", source)
    assert (result.verdict, result.failure.line) == (Verdict.COMPILE_ERROR, line), result.failure
    assert says in result.failure.message
    assert f"  line {line}: {source.splitlines()[line - 1].strip()}" in result.failure.message


@pytest.mark.parametrize(
    ("method", "says", "line"),
    [
        ("twice", "Did you mean to give twise that name?", 5),
        ("two", "wrong number of parameters", 2),
        ("text", "wrong type for parameter 1. Start it with: public int text(int n)", 3),
        ("prints", "must return the answer instead of printing it", 4),
    ],
)
def test_a_method_that_cannot_be_called_is_explained(grader, doubling, method, says, line):
    renamed = replace(doubling.signature.method, name=method)
    problem = replace(doubling, signature=replace(doubling.signature, method=renamed))
    result = grader.run(problem, "java", MISFITS, [[1]])
    assert (result.verdict, result.failure.line) == (Verdict.COMPILE_ERROR, line)
    assert says in result.failure.message
