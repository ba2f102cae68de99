"""Linked nodes whose arrows may go anywhere: a list half reversed, or two that share a tail."""

from math import dist

from judge.catalog.pictures.values.scene import (
    CELL,
    WIDTH,
    Point,
    Scene,
    focus_of,
    marks_at,
    text_of,
    width_for,
    window,
)
from judge.values import Drawing

_MOST_NODES = 21
_GAP, _PITCH = 22, 72


def nodes(scene: Scene, drawing: Drawing) -> None:
    """Each node has its `text`, `row` and `links`, and whether it `ends` a list or is `lost`."""
    items, marks = drawing.value, drawing.marks
    shown = window(len(items), _MOST_NODES, focus_of(marks))
    width = width_for(text_of(items[n]["text"]) for n in shown if n is not None)
    across = max(3, int((WIDTH + _GAP) // (width + _GAP)))
    places: dict[int, Point] = {}
    line, column, row = 0, 0, items[0]["row"]
    for index in shown:
        if column == across or (index is not None and items[index]["row"] != row):
            line, column = line + 1, 0
        at = column * (width + _GAP) + width / 2, line * _PITCH + CELL / 2
        column += 1
        if index is None:
            scene.label(*at, "…", "faint")
        else:
            places[index], row = at, items[index]["row"]
    scene.keep_room_above()
    for index, (x, y) in places.items():
        node = items[index]
        tone = scene.marked((x, y), marks_at(marks, index)) or "lost" * node["lost"]
        scene.cell((x, y), width, text_of(node["text"]), tone, rounded=True)
        if node["ends"]:
            scene.link((x, y + CELL / 2), (x, y + CELL / 2 + 6))
            scene.label(x, y + CELL / 2 + 12, "None", "faint")
        for link in node["links"]:
            tone = "changed" if link["changed"] else "" if link["name"] == "next" else "faint"
            if link["to"] in places:
                mutual = any(back["to"] == index for back in items[link["to"]]["links"])
                way = _way((x, y), places[link["to"]], width, mutual)
                scene.link(*way, arrow=True, tone=tone)
            elif link["name"] == "next":
                scene.link((x + width / 2, y), (x + width / 2 + _GAP - 6, y), arrow=True, tone=tone)


def _way(start: Point, end: Point, width: float, mutual: bool) -> list[Point]:
    (x, y), (a, b) = start, end
    side = 1 if a >= x else -1
    if start == end:
        return _curve((x + 8, y + 11), (x + 22, y + 36), (x - 22, y + 36), (x - 8, y + 12))
    if y == b and abs(a - x) < width + _GAP + 1:
        y -= 4 * side * mutual
        return [(x + side * width / 2, y), (a - side * (width / 2 + 1), y)]
    if y == b:
        low = y + CELL / 2 + min(28, 12 + dist(start, end) / 12)
        x, a = x + 7 * side, a - 7 * side
        return _curve((x, y + 11), (x + 10 * side, low), (a - 10 * side, low), (a, b + 12))
    down = 1 if b > y else -1
    x, a, middle = x + 9 * side, a - 9 * side * (1 if a != x else -1), (y + b) / 2
    return _curve((x, y + 10 * down), (x, middle), (a, middle), (a, b - 11 * down))


def _curve(*points: Point) -> list[Point]:
    """A cubic Bézier curve, in straight pieces."""
    curve = []
    for t in (n / 12 for n in range(13)):
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (sum(w * p[n] for w, p in zip(weights, points, strict=True)) for n in (0, 1))
        curve.append((x, y))
    return curve
