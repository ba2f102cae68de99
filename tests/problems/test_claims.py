"""The counts, traces and counterexamples that the bundled editorials quote, measured again."""

import heapq
import sys
from collections import deque
from itertools import product

import pytest

from judge import paths

OPEN, BOUNDED = "minimum-knight-moves", "knight-shortest-path"
MOVES = [(a, b) for a, b in product((-2, -1, 1, 2), repeat=2) if abs(a) != abs(b)]


def says(slug, text):
    return text in (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")


def solution(slug, name, *edits, **overrides):
    """An editorial solution, with each (old, new) edit made to its source."""
    source = (paths.SHIPPED_PROBLEMS / slug / "solutions/accepted" / f"{name}.py").read_text()
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    names = {}
    exec(source, names)
    names.update(overrides)
    return names["Solution"]().minKnightMoves


def popped(name, args, *edits):
    squares = []

    def heappop(heap):
        squares.append(heap[0][2:])
        return heapq.heappop(heap)

    solution(BOUNDED, name, *edits, heappop=heappop)(*args)
    return squares


@pytest.fixture(scope="module")
def truth():
    """The fewest moves to each square near the origin."""
    steps, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for square in ((x + dx, y + dy) for dx, dy in MOVES):
            if square not in steps and max(map(abs, square)) <= 45:
                steps[square] = steps[x, y] + 1
                queue.append(square)
    return steps


def test_squares_within_twenty_moves(truth):
    assert says(OPEN, f"only {sum(n <= 20 for n in truth.values()):,} squares lie within 20 moves")


def wrong_answers(solve, targets, truth):
    answers = {target: solve(*target) for target in targets}
    return {target: got for target, got in answers.items() if got != truth[target]}


def test_what_keeping_to_the_quadrant_gets_wrong(truth):
    solve = solution(
        OPEN, "bfs", ("0 <= a < size and 0 <= b", "MARGIN <= a < size and MARGIN <= b")
    )
    ((target, got),) = wrong_answers(solve, product(range(20), repeat=2), truth).items()
    assert says(OPEN, f"It gives {got} for `{target}` and is right on every other target")


def test_what_keeping_to_the_wedge_gets_wrong(truth):
    solve = solution(OPEN, "bfs", ("0 <= a < size and 0 <= b < size", "MARGIN <= b <= a < size"))
    quoted = [(1, 0), (2, 0), (4, 3)]
    assert list(wrong_answers(solve, quoted, truth)) == quoted
    assert says(OPEN, "it also gets `{}`, `{}` and `{}` wrong".format(*quoted))


def test_the_margin_of_the_box_is_needed_and_enough(truth):
    targets = list(product(range(20), repeat=2))
    assert says(OPEN, "from `-2` to `max(x, y) + 2`")
    assert not wrong_answers(solution(OPEN, "bfs", MARGIN=2), targets, truth)
    assert wrong_answers(solution(OPEN, "bfs", MARGIN=0), targets, truth)


@pytest.mark.parametrize(
    ("target", "phrase"),
    [
        ((150, 150), "`(150, 150)` needs {calls:,} of them"),
        ((300, 0), "`(300, 0)` only {calls}"),
        ((300, 0), "`(300, 0)` goes {depth} calls down"),
    ],
)
def test_the_size_of_the_recursion(target, phrase):
    solve, levels, depth = solution(OPEN, "recursion"), [], 0

    def watch(frame, event, _):
        nonlocal depth
        if frame.f_code.co_name == "f" and event == "call":
            depth += 1
            levels.append(depth)
        elif frame.f_code.co_name == "f" and event == "return":
            depth -= 1

    sys.setprofile(watch)
    try:
        solve(*target)
    finally:
        sys.setprofile(None)
    assert says(OPEN, phrase.format(calls=len(levels), depth=max(levels)))


def test_the_trace_of_a_star():
    squares = popped("astar_tight", (1, 1, 8, 7))
    assert len(squares) == 6
    for g, square in enumerate(squares):
        assert says(BOUNDED, f"| {square} | {g} | {5 - g} | 5 |")


def test_what_breaking_ties_saves():
    across = (1, 1, 1000, 1000)
    deep = popped("astar_tight", across)
    shallow = popped("astar_tight", across, ("-minus_g", "minus_g"), ("-(g + 1)", "g + 1"))
    assert says(BOUNDED, f"the deeper square | **{len(deep)}** |")
    assert says(BOUNDED, f"a tight bound | {len(shallow):,} |")


def test_plain_euclidean_distance_has_no_known_failure():
    plain = ("distance / MOVE_LENGTH", "distance")
    solve, formula = solution(BOUNDED, "astar", plain), solution(BOUNDED, "formula")
    pairs = list(product(range(1, 13), repeat=4))
    assert [args for args in pairs if solve(*args) != formula(*args)] == []
    assert says(BOUNDED, f"all {len(pairs):,} pairs")
    assert says(BOUNDED, f"just {len(popped('astar', (1, 1, 1000, 1000), plain))} squares")


@pytest.mark.parametrize(
    ("estimate", "target"),
    [
        ("abs(x - targetX) + abs(y - targetY)", (9, 5)),
        ("(x - targetX) ** 2 + (y - targetY) ** 2", (8, 7)),
    ],
)
def test_larger_overestimates_are_wrong(estimate, target):
    got = solution(BOUNDED, "astar", ("distance / MOVE_LENGTH", estimate))(1, 1, *target)
    right = solution(BOUNDED, "bfs")(1, 1, *target)
    assert says(BOUNDED, f"{got} for (1, 1) to {target}, which takes {right}")


def test_two_blocked_squares_mislead_plain_euclidean_distance():
    blocked = ("if not (1 <= a", "if (a, b) in {(7, 7), (8, 9)} or not (1 <= a")
    got = solution(BOUNDED, "astar", blocked, ("distance / MOVE_LENGTH", "distance"))(1, 1, 10, 10)
    right = solution(BOUNDED, "astar", blocked)(1, 1, 10, 10)
    assert says(BOUNDED, f"answers {got} for `(1, 1)` to `(10, 10)`, where {right} moves are still")
