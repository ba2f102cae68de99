"""What a running solution keeps: queues, sets, dicts and tries."""

from collections.abc import Iterator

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

_MOST_LINES, _MOST_BRANCHES = 4, 14
_INDENT = 24


def queue(scene: Scene, drawing: Drawing) -> None:
    texts = [text_of(item) for item in drawing.value]
    width = max(width_for(texts), 34)
    for index, (x, y) in _flow(scene, drawing, width, CELL + 16):
        scene.cell(
            (x, y), width, texts[index], scene.marked((x, y), marks_at(drawing.marks, index))
        )
        if index in (0, len(texts) - 1):
            scene.label(x, y + CELL / 2 + 8, "back" if index else "front", "faint")


def members(scene: Scene, drawing: Drawing) -> None:
    texts = [text_of(item) for item in drawing.value]
    width = width_for(texts)
    for index, at in _flow(scene, drawing, width + 4, CELL + 4):
        tone = scene.marked(at, marks_at(drawing.marks, index))
        scene.cell(at, width, texts[index], tone, rounded=True)


def pairs(scene: Scene, drawing: Drawing) -> None:
    """Each key stands on its value."""
    texts = [[text_of(part, 16) for part in pair] for pair in drawing.value]
    width = width_for(part for pair in texts for part in pair)
    for index, (x, y) in _flow(scene, drawing, width + 4, 2 * CELL + 18):
        tone = scene.marked((x, y), marks_at(drawing.marks, index))
        scene.cell((x, y), width, texts[index][0], "key")
        scene.cell((x, y + CELL), width, texts[index][1], tone)


def outline(scene: Scene, drawing: Drawing) -> None:
    """A tree of any width, from its nodes in preorder: each a depth, a text and a note."""
    above: dict[int, Point] = {}
    for line, index in enumerate(
        window(len(drawing.value), _MOST_BRANCHES, focus_of(drawing.marks))
    ):
        y = line * (CELL + 2)
        if index is None:
            scene.label(0, y, "⋮", "faint")
            above.clear()
            continue
        depth, text, note = drawing.value[index]
        marks, width = marks_at(drawing.marks, index), width_for([text_of(text)])
        x = min(depth, 10) * _INDENT
        if parent := above.get(depth - 1):
            scene.link(parent, (parent[0], y), (x, y))
        above[depth] = x, y
        scene.cell((x, y), width, text_of(text), scene.tone(marks), rounded=True)
        names = [mark.label for mark in marks if mark.label]
        if words := ", ".join(filter(None, [note, *names])):
            scene.label(x + width / 2 + 5, y, words, "pointed" if names else "faint", "start")


def _flow(
    scene: Scene, drawing: Drawing, width: float, pitch: float
) -> Iterator[tuple[int, Point]]:
    across = max(2, int(WIDTH // width))
    shown = window(len(drawing.value), across * _MOST_LINES, focus_of(drawing.marks))
    for place, index in enumerate(shown):
        at = (place % across + 0.5) * width, place // across * pitch + CELL / 2
        if index is None:
            scene.label(*at, "…", "faint")
        else:
            yield index, at
