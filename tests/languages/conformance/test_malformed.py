"""A malformed answer is a wrong answer, in the same words whatever the language."""

import shutil

import pytest

from judge.catalog import Catalog
from judge.grading import Verdict
from tests.support.drivers import runtime_of

LOOPS = {
    "python": "class Solution:\n def twice(self, n):\n  a = ListNode(n); a.next = a; return a",
    "java": "class Solution {\n ListNode twice(int n) {\n var a = new ListNode();"
    " return a.next = a; } }",
    "cpp": "struct Solution { auto twice(int) { auto a = new ListNode; return a->next = a; } };",
}
# A vector of integers cannot hold one.
NULLS = {
    "python": "class Solution:\n def twice(self, n):\n  return [n, None]",
    "java": "class Solution { List<Integer> twice(int n) { return Arrays.asList(n, null); } }",
}


@pytest.mark.parametrize(
    ("returns", "sources", "says"),
    [
        ("ListNode", LOOPS, "a list that loops: the node at index 0 points back"),
        ("List<Integer>", NULLS, "[1]"),
    ],
    ids=["loop", "null"],
)
def test_the_verdict_names_the_fault(grader, doubling, tmp_path, returns, sources, says):
    folder = shutil.copytree(doubling.folder, tmp_path / "listed")
    text = (folder / "problem.toml").read_text().replace("expected = 2", "expected = [2]")
    (folder / "problem.toml").write_text(text.replace('returns = "int"', f'returns = "{returns}"'))
    (folder / "reference.py").write_text("def solve(n):\n    return [2 * n]\n")
    problem = Catalog([tmp_path]).get("listed")
    messages = set()
    for language, source in sources.items():
        runtime_of(grader, language)
        (case,) = grader.run(problem, language, source, [[1]]).cases
        assert case.verdict is Verdict.WRONG_ANSWER
        messages.add(case.message)
    assert len(messages) == 1, messages
    assert says in messages.pop()
