"""Shapes of input. The types generate with these, and a problem's cases.py may import them."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from math import isqrt
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")

# The first few of each are the ones tried at full size.
ORDERS = ("random", "ascending", "descending", "peak", "valley", "zigzag")
ARRANGEMENTS = (*ORDERS[:2], "equal", *ORDERS[2:], "alternating", "one apart", "runs")
TREES = ("random", "left path", "right path", "balanced", "zigzag", "comb", "forked")
GRAPHS = ("random", "complete", "ring", "path", "star", "tree", "ladder", "pieces")


def arranged(items: Sequence[T], shape: str, key: Callable[[T], Any] | None = None) -> list[T]:
    """The items in one of the ARRANGEMENTS. The ORDERS among them keep every item."""
    if shape == "random" or len(items) < 2:
        return list(items)
    ranked, count = sorted(items, key=key), len(items)  # type: ignore[type-var,arg-type]
    match shape:
        case "ascending":
            return ranked
        case "descending":
            return ranked[::-1]
        case "peak":
            return ranked[::2] + ranked[1::2][::-1]
        case "valley":
            return ranked[::2][::-1] + ranked[1::2]
        case "zigzag":
            return [ranked[-1 - n // 2] if n % 2 else ranked[n // 2] for n in range(count)]
        case "equal":
            return [items[0]] * count
        case "alternating":
            return [ranked[-(n % 2)] for n in range(count)]
        case "one apart":
            return [ranked[0]] * (count - 1) + [ranked[-1]]
        case "runs":
            # Of lengths 1, 2, 3 and so on.
            return [items[isqrt(8 * n + 1) - 1 >> 1] for n in range(count)]
    raise ValueError(f"unknown shape {shape!r}: use one of {', '.join(ARRANGEMENTS)}")


def split(rng: Random, total: int, parts: int) -> list[int]:
    """Random sizes that add up to `total`. Some may be zero."""
    cuts = sorted(rng.choices(range(total + 1), k=max(parts - 1, 0)))
    return [b - a for a, b in pairwise([0, *cuts, total])][:parts]


def grid(cells: Sequence[T], rows: int, columns: int) -> list[list[T]]:
    return [list(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def snake(rows: int, columns: int, on: T, off: T) -> list[list[T]]:
    """One winding path of `on` through the whole grid: as deep as a search can be sent."""
    gaps = {1: columns - 1, 3: 0}
    return [
        [on if gaps.get(row % 4, column) == column else off for column in range(columns)]
        for row in range(rows)
    ]


def tree(rng: Random, values: Sequence[int], shape: str = "random") -> list[int | None]:
    """A tree in level order, of one of the TREES. Sorted `values` give a search tree."""
    roots: dict[str, Callable[[int, int, int], int]] = {
        "random": lambda start, end, depth: rng.randrange(start, end),
        "left path": lambda start, end, depth: end - 1,
        "right path": lambda start, end, depth: start,
        "balanced": lambda start, end, depth: (start + end) // 2,
        "zigzag": lambda start, end, depth: start if depth % 2 else end - 1,
        "comb": lambda start, end, depth: min(start + 1, end - 1),
        "forked": lambda start, end, depth: (start if start else end - 1) if depth else end // 2,
    }
    if shape not in roots:
        raise ValueError(f"unknown shape {shape!r}: use one of {', '.join(TREES)}")
    return tree_by(values, roots[shape])


def tree_by(values: Sequence[int], root_of: Callable[[int, int, int], int]) -> list[int | None]:
    """`values` are in in-order. `root_of(start, end, depth)` picks the root of each stretch."""
    written: list[int | None] = []
    queue = deque([(0, len(values), 0)])
    while queue:
        start, end, depth = queue.popleft()
        if start == end:
            written.append(None)
        else:
            root = root_of(start, end, depth)
            written.append(values[root])
            queue += (start, root, depth + 1), (root + 1, end, depth + 1)
    return trimmed(written)


def trimmed(level_order: list[T]) -> list[T]:
    """Without its trailing nulls."""
    end = len(level_order)
    while end and level_order[end - 1] is None:
        end -= 1
    return level_order[:end]


def graph(rng: Random, count: int, shape: str = "random") -> list[tuple[int, int]]:
    """The edges of one of the GRAPHS, on nodes from 0. All but "pieces" are connected."""
    edges = graph_in_order(rng, count, shape)
    names = rng.sample(range(count), count)
    return [(names[a], names[b]) for a, b in rng.sample(edges, len(edges))]


def graph_in_order(rng: Random, count: int, shape: str = "random") -> list[tuple[int, int]]:
    """The same, but sorted, and each edge goes up from its lower node: read as arrows, no cycle."""
    later = range(1, count)
    match shape:
        case "complete":
            edges = set(combinations(range(count), 2))
        case "path" | "ring":
            edges = {(n - 1, n) for n in later}
            edges |= {(0, count - 1)} if shape == "ring" and count > 2 else set()
        case "star":
            edges = {(0, n) for n in later}
        case "tree":
            edges = {(rng.randrange(n), n) for n in later}
        case "random":
            edges = {(rng.randrange(n), n) for n in later for _ in range(rng.randint(1, 3))}
        case "ladder":
            # The paths along it are exponentially many.
            edges = {(n - back, n) for n in later for back in (1, 2) if back <= n}
        case "pieces":
            edges = {(rng.randrange(n), n) for n in later if rng.random() < 0.7}
        case _:
            raise ValueError(f"unknown shape {shape!r}: use one of {', '.join(GRAPHS)}")
    return sorted(edges)
