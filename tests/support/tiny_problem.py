"""A tiny problem that passes every check, for tests to write out with one thing changed."""

METADATA = """\
title = "Add"
difficulty = "easy"
topics = ["Math"]
pattern = "Arithmetic"
target_minutes = 1

[signature]
method = "add"
returns = "int"
parameters = [
    { name = "a", type = "int", range = [-9, 9] },
    { name = "b", type = "int", range = [-9, 9] },
]
relations = ["abs(a) + abs(b) <= 12"]

[limits]
case_seconds = 1
total_seconds = 2

[[examples]]
args = [2, 1]
expected = 3
explanation = "Two and one."

[[edge_cases]]
args = [-9, 3]
why = "The lowest a."

[[approaches]]
name = "plus"
title = "Plus"
time = "O(1)"
space = "O(1)"
"""


def solution(expression):
    return f"class Solution:\n    def add(self, a, b):\n        return {expression}\n"


FILES = {
    "problem.toml": METADATA,
    "statement.md": "Add two numbers.\n",
    "hints.md": "Count.\n\n---\n\nCount on.\n\n---\n\nUse `+`.\n",
    "editorial.md": "Add them.\n",
    "reference.py": "def solve(a, b):\n    return a + b\n",
    "independent.py": "def solve(a, b):\n    return sum([b, a])\n",
    "cases.py": "def cases(rng):\n    return [(a, b) for a in range(-5, 6) for b in range(-5, 6)]",
    "solutions/accepted/plus.py": solution("a + b"),
    "solutions/wrong_answer/minus.py": solution("a - b"),
}


def write_problem(root, changes=None, slug="add"):
    """`changes` maps a file's name to its text or bytes, or to None to leave the file out."""
    for name, content in (FILES | (changes or {})).items():
        if content is not None:
            file = root / slug / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
    return root / slug


def edited_metadata(old, new):
    assert old in METADATA
    return {"problem.toml": METADATA.replace(old, new, 1)}
