"""A binary tree. Each node has a column of its own, so left and right are never in doubt."""

from judge.catalog.pictures.values.scene import (
    CELL,
    WIDTH,
    Scene,
    focus_of,
    marks_at,
    text_of,
    width_for,
)
from judge.values import Drawing

_LEVELS, _LEVELS_ABOVE_A_MARK = 6, 3
_MOST_NODES = 15


def tree(scene: Scene, drawing: Drawing) -> None:
    slots, marks = drawing.value, drawing.marks
    nodes = [slot for slot, value in enumerate(slots) if value is not None]
    first_child = {slot: 2 * n + 1 for n, slot in enumerate(nodes)}
    focus = [slot for slot in focus_of(marks) if slot <= 2 * len(nodes)]

    def children(slot: int) -> list[int]:
        """A marked slot is drawn even if it is empty."""
        pair = (first_child[slot], first_child[slot] + 1) if slot in first_child else ()
        return [child for child in pair if child in first_child or child in focus]

    way = focus[:1] or [0]
    while way[-1]:
        way.append(nodes[(way[-1] - 1) // 2])
    way = way if len(way) <= _LEVELS else way[: _LEVELS_ABOVE_A_MARK + 1]
    width = width_for(text_of(slots[slot]) for slot in (*way, *nodes[:15]) if slot in first_child)
    # Neighbours in order are never on one level, so their columns may overlap.
    step = width * 0.6 + 6
    most = min(_MOST_NODES, max(5, int((WIDTH - width) // step) + 1))
    depths = {slot: depth for depth, slot in enumerate(reversed(way))}
    queue = [way[-1]]
    for slot in queue:
        for child in children(slot):
            if child in depths or (len(depths) < most and depths[slot] + 1 < _LEVELS):
                depths[child] = depths[slot] + 1
                queue.append(child)

    def in_order(slot: int) -> list[int]:
        below = [(child % 2, in_order(child)) for child in children(slot) if child in depths]
        return [*dict(below).get(1, []), slot, *dict(below).get(0, [])]

    pitch = CELL + (20 if marks else 12)
    places = {slot: (n * step, depths[slot] * pitch) for n, slot in enumerate(in_order(way[-1]))}
    for slot, (x, y) in places.items():
        for child in children(slot):
            if child in places:
                scene.link((x, y), places[child], tone="" if child in first_child else "faint")
        if any(child not in places for child in children(slot)):
            scene.label(x, y + CELL / 2 + 5, "…", "faint")
        tone = scene.marked((x, y), marks_at(marks, slot))
        text = text_of(slots[slot]) if slot in first_child else ""
        scene.cell((x, y), width_for([text]), text, tone if text else "missing", rounded=True)
    if len(nodes) > (drawn := len(places.keys() & first_child.keys())):
        where = ", from below the root" if way[-1] else ""
        bottom = max(depths.values()) * pitch + CELL + 8
        scene.label(0, bottom, f"{drawn} of {len(nodes):,} nodes{where}", "faint", "start")
