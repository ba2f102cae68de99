"""The traces and counts in the writing on graphs, stairs and houses, worked out again."""

import re
from itertools import product

import pytest

from judge import paths

COMPONENTS = "number-of-connected-components-in-an-undirected-graph"


def editorial(slug):
    return (paths.SHIPPED_PROBLEMS / slug / "editorial.md").read_text(encoding="utf-8")


def watched(slug, approach, line, expression, *args):
    """The values of `expression` each time that the approach has run `line`."""
    source = next((paths.SHIPPED_PROBLEMS / slug).glob(f"solutions/*/{approach}.py")).read_text()
    indent = re.search(rf"^( *).*{re.escape(line)}$", source, re.MULTILINE)[1]
    indent += "    " * line.endswith(":")
    names = {"notes": []}
    exec(source.replace(line, f"{line}\n{indent}notes.append({expression})"), names)
    (method,) = (name for name in vars(names["Solution"]) if not name.startswith("_"))
    getattr(names["Solution"](), method)(*args)
    assert names["notes"]
    return names["notes"]


def skeleton(lesson):
    text = (paths.SHIPPED_PROBLEMS / "_lessons" / f"{lesson}.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    return text, names


def test_counts_of_unfinished_prerequisites():
    pairs = [[1, 0], [2, 0], [2, 1], [3, 2], [3, 4], [4, 3], [5, 4]]
    slug, row = "course-schedule", 'f"| {str(waits)[1:-1]} | {first} |"'
    for text in watched(slug, "take_what_is_ready", "in taken:", row, 6, pairs):
        assert text in editorial(slug)


def test_parents_after_each_merge():
    edges, row = [[0, 1], [2, 3], [1, 3], [0, 2], [4, 5]], 'f"| {str(parent)[1:-1]} | {count} |"'
    for text in watched(COMPONENTS, "union_find", "count -= 1", row, 6, edges):
        assert text in editorial(COMPONENTS)


def test_the_map_of_each_ocean():
    slug, heights = "pacific-atlantic-water-flow", [[1, 2, 6, 4], [3, 5, 2, 7], [4, 3, 3, 1]]
    for seen in watched(slug, "climb_with_a_stack", "stack = list(seen)", "seen", heights):
        marks = [[int((r, c) in seen) for c in range(4)] for r in range(3)]
        assert str(marks).replace(" ", "") in editorial(slug)


@pytest.mark.parametrize("steps", [10, 20])
def test_calls_on_the_stairs(steps):
    plain, stored = (
        len(watched("climbing-stairs", approach, "def ways(step):", "step", steps))
        for approach in ("every_climb", "remembered")
    )
    assert f"| {steps} | {plain:,} | {stored} |" in editorial("climbing-stairs")


def test_totals_along_the_street_and_the_ring():
    row = 'f"| {coins} | {best} | {older} + {coins} | {max(best, older + coins)} |"'
    for text in watched("house-robber", "two_totals", "in nums:", row, [6, 2, 1, 7, 3, 4]):
        assert text in editorial("house-robber")
    ring = "house-robber-ii"
    totals = watched(ring, "two_rows", "max(best, robbed)", "best", [6, 4, 1, 5, 2, 3, 7])
    assert str(totals[:6])[1:-1] in editorial(ring) and str(totals[6:])[1:-1] in editorial(ring)
    plans = [p for p in product((0, 1), repeat=5) if not any(p[i] & p[i - 1] for i in range(5))]
    assert f"= {len(plans)} plans" in editorial(ring)


def test_the_rumour_stops_at_four_people():
    _, names = skeleton("graphs")
    friends = names["neighbour_lists"](7, [(1, 2), (1, 3), (2, 3), (4, 3), (5, 6)], True)
    assert names["reachable"](friends, [1]) == {1, 2, 3, 4}


def test_the_rings_of_button_presses():
    text, names = skeleton("shortest-paths")
    rings = re.findall(r"::value int\[\] \[(.*?)\]", text)
    assert len(rings) == 3
    fewest = {n: names["fewest_moves"](3, n, lambda x: (2 * x, x - 1)) for n in range(25)}
    for presses, ring in enumerate(rings, 1):
        assert set(map(int, ring.split(","))) == {n for n in fewest if fewest[n] == presses}
