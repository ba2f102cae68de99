"""`::search`: checks a problem's search.toml, and hands it to the board in static/js/search."""

import json
from html import escape
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictInt, model_validator

from judge.catalog.problem import Problem
from judge.catalog.prose.markdown import Passage, render_markdown
from judge.catalog.tables import Table, Text, read_table

FILE = "search.toml"
MAX_WINDOW = 21  # Any more squares across would be too small to tap on a phone.


def _ordered(sides: tuple[int, ...]) -> tuple[int, ...]:
    if sides[0] > sides[2] or sides[1] > sides[3]:
        raise ValueError("must be [left, bottom, right, top]")
    return sides


Search = Literal["bfs", "bidirectional", "straight", "tight", "euclidean", "manhattan"]
Numbers = Annotated[tuple[StrictInt, ...], Field(strict=False)]
Pair = Annotated[Numbers, Field(min_length=2, max_length=2)]
Rectangle = Annotated[Numbers, Field(min_length=4, max_length=4), AfterValidator(_ordered)]


class Preset(Table):
    title: Text
    note: Text
    search: Search
    start: Pair
    target: Pair
    blocked: list[Pair] = Field(default=[])


class Setting(Table):
    moves: Annotated[list[Pair], Field(min_length=1)]
    bounds: Rectangle | None = None
    window: Rectangle
    blocked: list[Pair] = Field(default=[])
    presets: Annotated[list[Preset], Field(min_length=1)]

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        window, bounds = self.window, self.bounds
        if (0, 0) in self.moves:
            raise ValueError("moves: [0, 0] is not a move")
        if max(window[2] - window[0], window[3] - window[1]) >= MAX_WINDOW:
            raise ValueError(f"window: may be at most {MAX_WINDOW} squares each way")
        if bounds and not (_within(bounds, window[:2]) and _within(bounds, window[2:])):
            raise ValueError("window: must lie within bounds")
        for index, preset in enumerate(self.presets):
            for end, square in (("start", preset.start), ("target", preset.target)):
                if not _within(window, square):
                    raise ValueError(f"presets[{index}].{end}: {square} is outside the window")
                if square in self.blocked + preset.blocked:
                    raise ValueError(f"presets[{index}].{end}: {square} is blocked")
        return self


def search(problem: Problem) -> Passage:
    file = problem.folder / FILE
    if not file.is_file():
        raise ValueError(f"the problem's folder has no {FILE}")
    setting = read_table(file, Setting)
    in_words = "In a browser, a board plays each search on these examples:\n\n" + "\n".join(
        f"- **{each.title}**, from {each.start} to {each.target}. {each.note}".replace("A*", r"A\*")
        for each in setting.presets
    )
    board = setting.model_dump(exclude={"blocked"})
    for preset in board["presets"]:
        preset["blocked"] = setting.blocked + preset["blocked"]
    data = escape(json.dumps(board))
    html = f'<search-board data-setting="{data}">{render_markdown(in_words)}</search-board>'
    return Passage(html, in_words)


def _within(rectangle: Numbers, square: Numbers) -> bool:
    left, bottom, right, top = rectangle
    return left <= square[0] <= right and bottom <= square[1] <= top
