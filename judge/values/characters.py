"""`char`: written as a string of one character."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from judge.values.base import Misfit, ValueType, Weight
from judge.values.notation import Value
from judge.values.rules import Rule
from judge.values.sampling import Sampler
from judge.values.stated import Stated

_PLAINEST_FIRST = string.ascii_lowercase + string.ascii_uppercase + string.digits
_PRINTABLE = " -~"


@dataclass(frozen=True)
class Character(ValueType):
    """`alphabet` is written as in `a-z0-9_`."""

    name: ClassVar[str] = "char"
    noun: ClassVar[str] = "one character in quotes"
    alphabet: str | None = None

    @cached_property
    def letters(self) -> list[str]:
        """Letters and digits first, so that small inputs are easy to read."""
        spans = re.findall(r"(.)(?:-(.))?", self.alphabet or _PRINTABLE, re.S)
        found = dict.fromkeys(chr(n) for a, b in spans for n in range(ord(a), ord(b or a) + 1))
        return [*dict.fromkeys([*filter(found.__contains__, _PLAINEST_FIRST), *found])]

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {letter: rank for rank, letter in enumerate(self.letters)}

    @property
    def wanted(self) -> str:
        return "one character"

    def bounded(self, stated: Stated) -> Self:
        return replace(self, alphabet=stated.take_alphabet())

    def misfit(self, value: Value) -> Misfit | None:
        return None if type(value) is str and len(value) == 1 else self._not(value)

    def all_fit(self, values: list[Value]) -> bool:
        return set(map(type, values)) <= {str} and set(map(len, values)) <= {1}

    def rules(self) -> list[Rule]:
        """It serves for whole strings too."""
        if not self.alphabet:
            return []
        allowed = frozenset(self.letters)
        named = re.sub(r"[^ -~]", lambda found: _legible(found[0]), self.alphabet)
        words = "printable ASCII characters" if named == _PRINTABLE else f"the characters {named}"
        return [Rule(f"{{}}: only {words}", lambda items: allowed.issuperset("".join(items)))]

    def weight(self, value: Value) -> Weight:
        return self.total_weight([value])

    def total_weight(self, values: list[Value]) -> Weight:
        ranks = self._ranks
        return Weight(len(values), sum([ranks.get(each, len(ranks)) for each in values]))

    def tiny(self) -> list[Value]:
        return self.letters[:6]

    def generate(self, sampler: Sampler) -> Value:
        return self.many(sampler, 1)[0]

    def many(self, sampler: Sampler, count: int, distinct: bool = False) -> list[Value]:
        letters = self.letters
        return [letters[n] for n in sampler.integers(0, len(letters) - 1, count, distinct)]

    def extremes(self, sampler: Sampler) -> list[Value]:
        return [min(self.letters), max(self.letters)]

    def plainer(self, value: Value) -> Iterator[Value]:
        return iter(self.letters[: min(self._ranks.get(value, 3), 3)])


def _legible(character: str) -> str:
    return character if character.isprintable() else f"\\x{ord(character):02x}"
