"""Values that lie in a row: arrays, strings and linked lists."""

from collections.abc import Sequence
from dataclasses import replace

from judge.catalog.pictures.values.scene import (
    CELL,
    WIDTH,
    Scene,
    focus_of,
    marks_at,
    text_of,
    width_for,
    window,
)
from judge.values import Drawing, Mark

_MOST_ITEMS, _MOST_LINES, _MOST_LISTS = 24, 4, 6
_ARROW = 16


def text(scene: Scene, drawing: Drawing) -> None:
    scene.label(0, 10, text_of(drawing.value, 40), "code", "start")


def array(scene: Scene, drawing: Drawing) -> None:
    items, marks = drawing.value, drawing.marks
    # A difference may be that the value ends too soon.
    count = max([len(items), *(index + 1 for index in focus_of(marks))])
    near = window(count, _MOST_ITEMS, focus_of(marks))
    texts = {n: text_of(items[n]) for n in near if n is not None and n < len(items)}
    width = max(width_for(texts.values()), len(str(count)) * 6.5 + 3)
    across, pitch = int(WIDTH // width), CELL + (30 if marks else 18)
    shown = window(count, min(_MOST_ITEMS, across * _MOST_LINES), focus_of(marks))
    for place, index in enumerate(shown):
        x, y = (place % across + 0.5) * width, place // across * pitch + CELL / 2
        if index is None:
            scene.label(x, y, "…", "faint")
            continue
        tone = scene.marked((x, y), marks_at(marks, index))
        scene.cell((x, y), width, texts.get(index, ""), tone if index in texts else "missing")
        scene.label(x, y + CELL / 2 + 8, str(index), "faint")


def linked_list(scene: Scene, drawing: Drawing) -> None:
    _chain(scene, drawing.value, drawing.marks, CELL / 2)


def linked_lists(scene: Scene, drawing: Drawing) -> None:
    pitch = CELL + (20 if drawing.marks else 8)
    for row, index in enumerate(window(len(drawing.value), _MOST_LISTS, focus_of(drawing.marks))):
        y = row * pitch + CELL / 2
        scene.label(-6, y, "⋮" if index is None else str(index), "faint", "end")
        if index is not None:
            inner = [replace(mark, at=mark.at[1:]) for mark in marks_at(drawing.marks, index)]
            _chain(scene, drawing.value[index], inner, y)


def _chain(scene: Scene, values: list[int], marks: Sequence[Mark], y: float) -> None:
    near = window(len(values), _MOST_ITEMS, focus_of(marks))
    width = width_for(text_of(values[n]) for n in near if n is not None)
    pitch = width + _ARROW
    shown = window(len(values), max(4, int((WIDTH - CELL) // pitch)), focus_of(marks))
    loop = next((mark.at[0] for mark in marks if mark.role == "loop"), None)
    for place, index in enumerate(shown):
        x = place * pitch + width / 2
        if index is None:
            scene.label(x, y, "…", "faint")
        else:
            tone = scene.marked((x, y), marks_at(marks, index))
            scene.cell((x, y), width, text_of(values[index]), tone, rounded=True)
        if loop is None or place < len(shown) - 1:
            scene.link((x + width / 2, y), (x + width / 2 + _ARROW - 1, y), arrow=True)
    end = len(shown) * pitch
    if loop is None:
        tone = scene.marked((end + 14, y), marks_at(marks, len(values)))
        scene.label(end + 2, y, "null", tone or "faint", "start")
    else:
        back, below, turn = shown.index(loop) * pitch + width / 2, y + CELL + 2, end - _ARROW / 3
        way = (end - _ARROW, y), (turn, y), (turn, below), (back, below), (back, y + CELL / 2 + 1)
        scene.link(*way, arrow=True, tone="pointed")
