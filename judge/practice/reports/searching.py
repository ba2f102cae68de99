"""Which words find a problem."""

import re
from dataclasses import dataclass

from judge.catalog import Problem
from judge.folding import fold

_SHORTEST_TITLE_INITIALS = 3


@dataclass(frozen=True)
class Findable:
    """`short_names` are the initials of its topics, such as "bfs" and "dp"."""

    number: str
    title_initials: str
    text: str
    short_names: frozenset[str] = frozenset()

    def has(self, word: str, is_short_name: bool) -> bool:
        """A word that is any topic's short name must begin a word: "bst" is in "substring"."""
        if (digits := word.lstrip("#").rstrip(".")).isdecimal():
            return digits.lstrip("0") == self.number or f" {digits}" in self.text
        return (
            word in self.short_names
            or (f" {word}" if is_short_name else word) in self.text
            or (len(word) >= _SHORTEST_TITLE_INITIALS and self.title_initials.startswith(word))
        )


def findable(problem: Problem, by_topic: bool) -> Findable:
    topics = (problem.pattern, *problem.topics) if by_topic else ()
    return Findable(
        str(problem.leetcode),
        _initials(problem.title),
        fold(" ".join(("", problem.title, problem.slug, *topics))),
        frozenset(short for short in map(_initials, topics) if len(short) > 1),
    )


def _initials(name: str) -> str:
    return "".join(word[0] for word in re.findall(r"\w+", fold(name)))
