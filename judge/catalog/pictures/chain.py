"""A chain of words, each one letter from the last."""

from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import ClassVar, Literal

from judge.catalog.pictures.figure import Figure, count
from judge.catalog.pictures.paths import ASTRAY
from judge.values import show


@dataclass(frozen=True)
class Chain:
    """`words` has both ends, or is empty if no chain joins them."""

    kind: ClassVar[Literal["chain"]] = "chain"
    start: str
    target: str
    words: tuple[str, ...]

    def fault(self) -> str | None:
        if self.words and (self.words[0], self.words[-1]) != (self.start, self.target):
            return ASTRAY
        for before, word in pairwise(self.words):
            if len(before) != len(word) or sum(map(str.__ne__, before, word)) != 1:
                return f"does not change exactly one letter from {show(before)} to {show(word)}"
        return None

    def figure(self) -> Figure:
        if self.words:
            said = f"A chain of {count(len(self.words), 'word')}: {' → '.join(self.words)}."
        else:
            said = f"No chain leads from {self.start} to {self.target}."
        letters, rows = max(len(self.start), len(self.target), 3), len(self.words) or 3
        return Figure(self.kind, asdict(self), said, (26 * letters + 36, 26 * rows + 4))
