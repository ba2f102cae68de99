"""Solutions to the `doubling` problem."""

import textwrap

RIGHT = "class Solution:\n    def twice(self, n):\n        return 2 * n\n"


def solution(body, before=""):
    """`body` starts on line 3, plus the lines of `before`."""
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), " " * 8)
    before = textwrap.dedent(before).strip("\n") + "\n" if before else ""
    return f"{before}class Solution:\n    def twice(self, n):\n{body}\n"
