"""A graph, with its nodes on a circle so that no edge runs through one."""

from math import cos, dist, pi, sin

from judge.catalog.pictures.values.scene import (
    CELL,
    Point,
    Scene,
    focus_of,
    marks_at,
    text_of,
    width_for,
)
from judge.values import Drawing

_MOST_NODES = 10


def graph(scene: Scene, drawing: Drawing) -> None:
    rows, marks = drawing.value, drawing.marks
    # All of a small graph, and of a large one the nodes nearest to the mark.
    near = [*(n for n in focus_of(marks) if n < len(rows)), 0][:1]
    for node in near:
        near += [other - 1 for other in dict.fromkeys(rows[node]) if other - 1 not in near]
        del near[_MOST_NODES:]
    if len(near) == 1:
        near = list(dict.fromkeys([*near, *range(_MOST_NODES - 1)]))
    shown = sorted(near) if len(rows) > _MOST_NODES else list(range(len(rows)))
    radius, turn = max(30, 8.5 * len(shown)), 2 * pi / len(shown)
    angles = {node: -3 * pi / 4 + n * turn for n, node in enumerate(shown)}
    places = {node: (radius * (1 + cos(a)), radius * (1 + sin(a))) for node, a in angles.items()}
    for node, (x, y) in places.items():
        for other in sorted({n - 1 for n in rows[node]} & places.keys()):
            if other == node:
                scene.link(*_loop((x, y), angles[node]), arrow=drawing.directed)
            elif drawing.directed or node + 1 not in rows[other]:
                a, b = places[other]
                share = 1 - (CELL / 2 + 1) / dist((x, y), (a, b))
                scene.link((x, y), (x + (a - x) * share, y + (b - y) * share), arrow=True)
            elif node < other:
                scene.link((x, y), places[other])
        text = text_of(drawing.labels[node]) if drawing.labels else str(node + drawing.first)
        tone = scene.marked((x, y), marks_at(marks, node))
        scene.cell((x, y), width_for([text]), text, tone, rounded=True)
    if len(rows) > len(shown):
        scene.label(0, 2 * radius + CELL, f"{len(shown)} of {len(rows):,} nodes", "faint", "start")


def _loop(at: Point, outwards: float) -> list[Point]:
    """An edge from a node to itself: most of a small circle, on the node's outer side."""
    x, y = at[0] + 0.8 * CELL * cos(outwards), at[1] + 0.8 * CELL * sin(outwards)
    turns = (outwards + step * pi / 8 for step in range(-7, 7))
    return [(x + CELL * 0.4 * cos(turn), y + CELL * 0.4 * sin(turn)) for turn in turns]
