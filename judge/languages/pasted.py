"""Undoes what web pages, chats and editors do to code, in any language.

Every line keeps its number, and string literals keep their characters.
"""

import re

# These cannot be undone safely, so a compile error names them instead.
LOOK_ALIKES = {
    "“”„": 'a curly quote. Type a straight one (") in its place',
    "‘’‚": "a curly quote. Type a straight one (') in its place",
    "−–—‐‑": "a typographic dash. Type a minus sign (-) in its place",
}

_ODD_SPACES = "\u00a0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)
_INVISIBLE = "\u00ad\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff\x1a"
_PLAIN = str.maketrans(_ODD_SPACES, " " * len(_ODD_SPACES), _INVISIBLE)
_FENCE = re.compile(r"\s*+(```+|~~~+)\s*+[\w+#.-]*+\s*+")
_SOLUTION = re.compile(r"\b(class|struct)\s+Solution\b")


def plain_spaces(text: str) -> str:
    return text.translate(_PLAIN)


def tidy(source: str, literals: re.Pattern[str]) -> str:
    """`literals` matches a language's comments and strings, which are left as they are."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    if not source.isascii() or "\x1a" in source:
        pieces, done = [], 0
        for literal in literals.finditer(source):
            pieces += [plain_spaces(source[done : literal.start()]), literal[0]]
            done = literal.end()
        source = "".join(pieces) + plain_spaces(source[done:])
    return _without_fences(source, literals) if "```" in source or "~~~" in source else source


def lines_inside_literals(source: str, literals: re.Pattern[str]) -> set[int]:
    """The lines, counted from 0, that begin in the middle of a string or comment."""
    inside: set[int] = set()
    line = done = 0
    for literal in literals.finditer(source):
        line += source.count("\n", done, literal.start())
        done = literal.start()
        inside.update(range(line + 1, line + 1 + literal[0].count("\n")))
    return inside


def _without_fences(source: str, literals: re.Pattern[str]) -> str:
    lines = source.split("\n")
    inside = lines_inside_literals(source, literals)
    fences = [n for n, line in enumerate(lines) if n not in inside and _FENCE.fullmatch(line)]
    kept: set[int] = set()
    # Keep the blocks up to the solution's, and drop the prose around them.
    for opening, closing in zip(fences[::2], [*fences[1::2], len(lines)], strict=False):
        kept.update(range(opening + 1, closing))
        if any(_SOLUTION.search(line) for line in lines[opening:closing]):
            break
    else:
        kept = set(range(len(lines))) - set(fences)
    return "\n".join(line if n in kept else "" for n, line in enumerate(lines))
