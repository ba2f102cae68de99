"""Line diffs between two versions of a solution."""

import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

# difflib is cubic at worst, on lines that repeat. This many comparisons take a fraction of a
# second; whatever is unmatched by then is shown as replaced, which is longer but still true.
_COMPARISONS = 1_000_000


@dataclass(frozen=True)
class DiffLine:
    """`before` and `after` are the line's numbers, from 1, in the versions that have it."""

    kind: Literal["same", "removed", "added"]
    text: str
    before: int | None
    after: int | None


def diff(before: str, after: str) -> tuple[DiffLine, ...]:
    """Every line of both. Line endings, a last newline and a byte-order mark do not count."""
    old, new = _lines(before), _lines(after)
    lines: list[DiffLine] = []
    i = j = 0
    for old_at, new_at, size in [*_matches(old, new), (len(old), len(new), 0)]:
        lines += (DiffLine("removed", old[n], n + 1, None) for n in range(i, old_at))
        lines += (DiffLine("added", new[n], None, n + 1) for n in range(j, new_at))
        lines += (
            DiffLine("same", old[old_at + n], old_at + n + 1, new_at + n + 1) for n in range(size)
        )
        i, j = old_at + size, new_at + size
    return tuple(lines)


def _lines(source: str) -> list[str]:
    # `splitlines` would also break at a form feed or U+2028, and so misnumber the editor's lines.
    lines = re.split(r"\r\n?|\n", source.removeprefix("\ufeff"))
    return lines if lines[-1] else lines[:-1]


def _matches(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Runs of equal lines, in order: where each starts in `old` and in `new`, and its length."""
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[~n] != new[~n]), shorter - head)
    found = [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]

    matcher = SequenceMatcher(None, old, new, autojunk=False)
    repeats = Counter(new)
    budget = _COMPARISONS
    gaps = [(head, len(old) - tail, head, len(new) - tail)]
    while gaps:
        old_from, old_to, new_from, new_to = gaps.pop()
        if old_from == old_to or new_from == new_to:
            continue
        budget -= sum(1 + repeats[line] for line in old[old_from:old_to])
        if budget < 0:
            break
        i, j, size = matcher.find_longest_match(old_from, old_to, new_from, new_to)
        if size:
            found.append((i, j, size))
            gaps += [(old_from, i, new_from, j), (i + size, old_to, j + size, new_to)]
    return sorted(found)
