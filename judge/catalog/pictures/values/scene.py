"""The shapes that a layout puts down, in pixels, and the choice of which parts to show."""

import json
from collections.abc import Iterable, Sequence
from math import ceil

from judge.catalog.pictures.figure import Figure
from judge.values import Mark, Value

# What a phone has room for.
WIDTH = 330
CELL = 26
_LETTER, _SMALL_LETTER, _LONGEST_TEXT = 7.3, 6.1, 12
_MARGIN, _TITLE = 3, 16
_LABEL, _MOST_IN_FOCUS = 12, 6
# A cell takes the first tone that its marks call for.
_TONES = {
    "difference": "wrong",
    "changed": "changed",
    "used": "used",
    "pointer": "pointed",
    "member": "member",
}
Point = tuple[float, float]


class Scene:
    def __init__(self, title: str) -> None:
        self._title = title
        self._links: list[dict[str, Value]] = []
        self._shapes: list[dict[str, Value]] = []
        self._xs, self._ys = [0.0], [0.0]
        # The centre and the width of each label that stands over a cell.
        self._overhead: list[tuple[float, float, float]] = []

    def cell(
        self, at: Point, width: float, text: str, tone: str = "", rounded: bool = False
    ) -> None:
        """`at` is its centre."""
        self._add("cell", at, width, CELL, text=text, tone=tone, width=width, round=rounded)

    def bar(self, left: float, right: float, y: float, tone: str) -> None:
        width = max(right - left, 3)
        self._add("bar", (left + width / 2, y), width, 8, tone=tone, width=width)

    def label(self, x: float, y: float, text: str, tone: str = "", anchor: str = "middle") -> None:
        width = len(text) * (_LETTER if tone in ("code", "wrong") else _SMALL_LETTER)
        centre = x + {"start": width / 2, "middle": 0, "end": -width / 2}[anchor]
        self._add("label", (centre, y), width, 12, text=text, tone=tone)

    def link(self, *points: Point, arrow: bool = False, tone: str = "") -> None:
        self._xs += [x for x, _ in points]
        self._ys += [y for _, y in points]
        rounded = [[round(x, 1), round(y, 1)] for x, y in points]
        self._links.append({"shape": "link", "points": rounded, "arrow": arrow, "tone": tone})

    def marked(self, at: Point, marks: Sequence[Mark]) -> str:
        """Labels the cell at `at` from above, and gives the tone for it."""
        tone, text = self.tone(marks), words_of(marks)
        if text:
            x, lowest = at[0], at[1] - CELL / 2 - 7
            y, width = lowest, len(text) * _SMALL_LETTER + 4
            while any(
                abs(x - a) < (width + wide) / 2 and abs(y - b) < _LABEL - 1
                for a, b, wide in self._overhead
            ):
                y -= _LABEL
            self._overhead.append((x, y, width))
            if y < lowest:
                self.link((x, y + 6), (x, lowest + 7), tone="leader")
            self.label(x, y, text, "wrong" if tone == "wrong" else "pointed")
        return tone

    def keep_room_above(self) -> None:
        """For a label over the first row, so that nothing moves as pointers come and go."""
        self._ys.append(-7 - _LABEL / 2)

    @staticmethod
    def tone(marks: Sequence[Mark]) -> str:
        roles = {mark.role for mark in marks}
        return next((tone for role, tone in _TONES.items() if role in roles), "")

    def figure(self, words: str) -> Figure:
        if self._title:
            self.label(min(self._xs), min(self._ys) - _TITLE / 2 - 2, self._title, "title", "start")
        left, top = min(self._xs) - _MARGIN, min(self._ys) - _MARGIN
        room = ceil(max(self._xs) + _MARGIN - left), ceil(max(self._ys) + _MARGIN - top)
        data = {"box": [round(left, 1), round(top, 1), *room], "shapes": self._links + self._shapes}
        return Figure("scene", data, words, room)

    def _add(self, shape: str, at: Point, wide: float, high: float, **fields: Value) -> None:
        x, y = at
        self._xs += x - wide / 2, x + wide / 2
        self._ys += y - high / 2, y + high / 2
        self._shapes.append({"shape": shape, "x": round(x, 1), "y": round(y, 1), **fields})


def text_of(value: Value, longest: int = _LONGEST_TEXT) -> str:
    """Words go without their quotes, and a blank is made visible."""
    plain = isinstance(value, str) and value and value.isprintable()
    text = value.replace(" ", "␣") if plain else json.dumps(value)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def words_of(marks: Iterable[Mark]) -> str:
    return ", ".join(filter(None, ("≠" if m.role == "difference" else m.label for m in marks)))


def width_for(texts: Iterable[str]) -> float:
    return max(CELL, round(max(map(len, texts), default=0) * _LETTER + 9))


def window(count: int, most: int, focus: Iterable[int] = ()) -> list[int | None]:
    """About `most` of so many indexes, with None for each gap: the ends, and those near `focus`."""
    wanted = [index for index in focus if 0 <= index < count]
    if count <= most:
        return list(range(count))
    kept, centre = {0, count - 1, *wanted}, wanted[0] if wanted else 0
    near = range(max(0, centre - most), min(count, centre + most))
    for index in sorted(near, key=lambda n: abs(n - centre)):
        if len(kept) < most - 1 - bool(centre):
            kept.add(index)
    shown: list[int | None] = []
    for index in sorted(kept):
        shown += [index] if index == 0 or index - 1 in kept else [None, index]
    return shown


def marks_at(marks: Iterable[Mark], *place: int) -> list[Mark]:
    return [mark for mark in marks if mark.role != "loop" and mark.at[: len(place)] == place]


def focus_of(marks: Iterable[Mark], level: int = 0) -> list[int]:
    telling = sorted((m for m in marks if m.role != "member"), key=lambda m: m.role == "changed")
    return [mark.at[level] for mark in telling if len(mark.at) > level][:_MOST_IN_FOCUS]
