"""The choices that go into one generated input."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Palette(Enum):
    """Which of the allowed numbers, or characters, an input draws on."""

    WIDE = auto()
    # About as many as the input has items, around zero: some repeat, and some are neighbours.
    NEAR = auto()
    FEW = auto()
    ENDS = auto()
    BELOW = auto()
    # Powers of two apart, so that they collide in a table and differ in their high bits alone.
    ALIGNED = auto()


@dataclass(frozen=True)
class Sampler:
    """`shape` numbers the choice among a type's shapes. Without it, the choice is random."""

    rng: Random
    size: int
    palette: Palette = Palette.WIDE
    shape: int | None = None

    def pick(self, shapes: Sequence[T]) -> T:
        return self.rng.choice(shapes) if self.shape is None else shapes[self.shape % len(shapes)]

    def count(self, lengths: tuple[int, int]) -> int:
        return clamp(self.size, *lengths)

    def part(self, size: int) -> "Sampler":
        """For one of the many values inside a larger one."""
        return replace(self, size=size, shape=None)

    def integers(self, low: int, high: int, count: int, distinct: bool = False) -> list[int]:
        """Fewer than `count` only if they must differ and the range is too narrow."""
        rng, origin = self.rng, clamp(0, low, high)
        pool: Sequence[int]
        match self.palette:
            case Palette.NEAR:
                reach = max(count, self.size, 3)
                pool = range(max(low, origin - reach), min(high, origin + reach) + 1)
            case Palette.FEW:
                pool = nearest_to_zero(low, high, 3)
            case Palette.ENDS:
                ends = (low, low + 1, origin, high - 1, high)
                pool = sorted({clamp(end, low, high) for end in ends})
            case Palette.BELOW:
                top = origin - 1 if low < origin else min(high, low + 1)
                pool = range(max(low, top - 2 * count), top + 1)
            case Palette.ALIGNED:
                step = 1 << min(16, max(0, (high - low).bit_length() - 3))
                pool = range(low + -low % step, high + 1, step)
            case Palette.WIDE:
                pool = range(low, high + 1)
        if isinstance(pool, range) and pool[-1] - pool[0] >= 1 << 53:
            return [rng.randrange(pool.start, pool.stop, pool.step) for _ in range(count)]
        if not distinct:
            return rng.choices(pool, k=count)
        if len(pool) >= count:
            return rng.sample(pool, count)
        found = [*dict.fromkeys([*pool, *nearest_to_zero(low, high, count)])][:count]
        rng.shuffle(found)
        return found


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def nearest_to_zero(low: int, high: int, count: int) -> list[int]:
    """As in 0, 1, -1, 2."""
    origin = clamp(0, low, high)
    near = range(max(low, origin - count), min(high, origin + count) + 1)
    return sorted(near, key=lambda n: (abs(n - origin), n < 0))[:count]
