"""What an author states about one parameter. Each type takes the part that is its own."""

from dataclasses import dataclass, field

_EACH = "each "


@dataclass
class Stated:
    """Every method raises ValueError, with words for the author, if the type and it disagree."""

    type_name: str
    range: list[float] | None = None
    lengths: list[list[int]] = field(default_factory=list)
    alphabet: str | None = None
    must_be: list[str] = field(default_factory=list)
    total: int | None = None
    _levels: int = 0
    _offered: list[str] = field(default_factory=list)
    _prefix: str = ""

    def take_range(self) -> tuple[float, float]:
        if self.range is None:
            raise ValueError(f"{self.type_name} needs a range")
        (low, high), self.range = self.range, None
        return low, high

    def take_lengths(self) -> tuple[int, int]:
        self._levels += 1
        if self._levels > len(self.lengths):
            return 0, 0  # `finish` says how many are needed.
        low, high = self.lengths[self._levels - 1]
        return max(low, 0), high

    def take_alphabet(self) -> str | None:
        alphabet, self.alphabet = self.alphabet, None
        return alphabet

    def take_total(self) -> int | None:
        total, self.total = self.total, None
        return total

    def take(self, word: str) -> bool:
        """Whether `must_be` has this word, for the level of list that has been reached."""
        self._offered.append(self._prefix + word)
        return self._prefix + word in self.must_be

    def descend(self) -> "Stated":
        """Words for a list's items are written with "each" before them."""
        self._prefix += _EACH
        return self

    def finish(self) -> None:
        name = self.type_name
        if self.range is not None:
            raise ValueError(f"{name} takes no range")
        if self._levels != len(self.lengths):
            raise ValueError(f"{name} needs {self._levels} [lowest, highest] in lengths")
        if self.alphabet or self.total:
            raise ValueError(f"{name} takes no {'alphabet' if self.alphabet else 'total'}")
        for word in self.must_be:
            if word not in self._offered:
                known = f"use {', '.join(self._offered)}" if self._offered else "it takes none"
                raise ValueError(f"{name} cannot be {word!r} in must_be: {known}")
