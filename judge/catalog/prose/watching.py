"""`::search`: checks a problem's search.toml, and hands it to the board in static/js/search."""

import json
import tomllib
from collections.abc import Collection
from dataclasses import asdict, dataclass
from html import escape
from typing import Any

from judge.catalog.files import read_text
from judge.catalog.problem import Problem
from judge.catalog.prose.markdown import Passage, render_markdown

FILE = "search.toml"
SEARCHES = ("bfs", "bidirectional", "straight", "tight", "euclidean", "manhattan")
MAX_WINDOW = 21  # Any more squares across would be too small to tap on a phone.

Numbers = tuple[int, ...]


@dataclass(frozen=True)
class Preset:
    title: str
    note: str
    search: str
    start: Numbers
    target: Numbers
    blocked: tuple[Numbers, ...]


@dataclass(frozen=True)
class Setting:
    moves: tuple[Numbers, ...]
    bounds: Numbers | None
    window: Numbers
    presets: tuple[Preset, ...]


def search(problem: Problem) -> Passage:
    file = problem.folder / FILE
    if not file.is_file():
        raise ValueError(f"the problem's folder has no {FILE}")
    try:
        setting = read_setting(read_text(file))
    except ValueError as error:
        raise ValueError(f"{FILE}: {error}") from error
    in_words = "In a browser, a board plays each search on these examples:\n\n" + "\n".join(
        f"- **{each.title}**, from {each.start} to {each.target}. {each.note}".replace("A*", r"A\*")
        for each in setting.presets
    )
    data = escape(json.dumps(asdict(setting)))
    html = f'<search-board data-setting="{data}">{render_markdown(in_words)}</search-board>'
    return Passage(html, in_words)


def read_setting(text: str) -> Setting:
    table = tomllib.loads(text)
    _check_keys(table, ("moves", "window", "presets"), ("bounds", "blocked"))
    moves = _pairs(table["moves"], "moves")
    if not moves or (0, 0) in moves:
        raise ValueError("moves must list at least one move, and [0, 0] is not one")
    window = _rectangle(table["window"], "window")
    if max(window[2] - window[0], window[3] - window[1]) >= MAX_WINDOW:
        raise ValueError(f"window may be at most {MAX_WINDOW} squares each way")
    bounds = _rectangle(table["bounds"], "bounds") if "bounds" in table else None
    if bounds and not (_within(bounds, window[:2]) and _within(bounds, window[2:])):
        raise ValueError("window must lie within bounds")
    blocked = _pairs(table.get("blocked", []), "blocked")
    if not isinstance(table["presets"], list) or not table["presets"]:
        raise ValueError("add at least one [[presets]] table")
    presets = []
    for number, entry in enumerate(table["presets"], 1):
        try:
            presets.append(_preset(entry, window, blocked))
        except ValueError as error:
            raise ValueError(f"preset {number}: {error}") from error
    return Setting(moves, bounds, window, tuple(presets))


def _preset(table: Any, window: Numbers, always_blocked: tuple[Numbers, ...]) -> Preset:
    _check_keys(table, ("title", "note", "search", "start", "target"), ("blocked",))
    for name in ("title", "note"):
        if not isinstance(table[name], str) or not table[name].strip():
            raise ValueError(f"{name} must be some text")
    if table["search"] not in SEARCHES:
        raise ValueError(f"search must be one of {', '.join(SEARCHES)}")
    blocked = always_blocked + _pairs(table.get("blocked", []), "blocked")
    start, target = (_numbers(table[end], 2, end) for end in ("start", "target"))
    for square in (start, target):
        if not _within(window, square):
            raise ValueError(f"{square} is outside the window")
        if square in blocked:
            raise ValueError(f"{square} is blocked")
    return Preset(table["title"], table["note"], table["search"], start, target, blocked)


def _check_keys(table: Any, required: Collection[str], optional: Collection[str]) -> None:
    if not isinstance(table, dict):
        raise ValueError("must be a table")
    known = [*required, *optional]
    if unknown := [name for name in table if name not in known]:
        raise ValueError(f"unknown key {unknown[0]!r}: use {', '.join(known)}")
    if missing := [name for name in required if name not in table]:
        raise ValueError(f"{missing[0]} is missing")


def _numbers(value: Any, count: int, name: str) -> Numbers:
    if not isinstance(value, list) or [type(each) for each in value] != [int] * count:
        raise ValueError(f"{name} needs a list of {count} whole numbers, not {value!r}")
    return tuple(value)


def _pairs(value: Any, name: str) -> tuple[Numbers, ...]:
    if not isinstance(value, list):
        raise ValueError(f"{name} must be a list of pairs, such as [[1, 2], [2, 1]]")
    return tuple(_numbers(each, 2, f"each of {name}") for each in value)


def _rectangle(value: Any, name: str) -> Numbers:
    left, bottom, right, top = _numbers(value, 4, name)
    if left > right or bottom > top:
        raise ValueError(f"{name} must be [left, bottom, right, top]")
    return left, bottom, right, top


def _within(rectangle: Numbers, square: Numbers) -> bool:
    left, bottom, right, top = rectangle
    return left <= square[0] <= right and bottom <= square[1] <= top
