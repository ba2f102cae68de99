"""What a problem draws of an input and a best path on it.

A kind is one module here, with its data, its words (`figure`) and its rule (`fault`), named in
the two aliases below. The module of the same name in static/js/pictures draws it.
"""

from copy import deepcopy
from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias, get_args

from pydantic import TypeAdapter

from judge.catalog.files import Script
from judge.catalog.pictures.board import Board
from judge.catalog.pictures.chain import Chain
from judge.catalog.pictures.grid import Grid
from judge.catalog.pictures.route import Route
from judge.catalog.pictures.track import Track
from judge.catalog.problem import Problem
from judge.values import Args

__all__ = [
    "Board",
    "Chain",
    "Grid",
    "Picture",
    "PictureKind",
    "Route",
    "Track",
    "draws_paths",
    "picture_of",
]

Picture: TypeAlias = Board | Route | Grid | Track | Chain
PictureKind: TypeAlias = Literal["board", "route", "grid", "track", "chain"]

_SHAPES = {shape.kind: shape for shape in get_args(Picture)}


def draws_paths(problem: Problem) -> bool:
    return _script_that_draws(problem) is not None


def picture_of(problem: Problem, args: Args) -> Picture | None:
    script = _script_that_draws(problem)
    if script is None:
        return None
    with script.blamed("picture"):
        drawn = script.function("picture")(*deepcopy(args))
        return None if drawn is None else read_picture(drawn)


def read_picture(drawn: object) -> Picture:
    """What a problem's `picture()` returned, or ValueError."""
    if not isinstance(drawn, dict):
        raise ValueError(f"must return a dict or None, not {type(drawn).__name__}")
    kind = drawn.get("kind", "board")
    if kind == "board" and "legs" in drawn and not drawn.get("path"):
        kind = "route"
    if kind not in _SHAPES:
        raise ValueError(f"unknown kind {kind!r}: use {', '.join(_SHAPES)}")
    picture: Picture = _reader(kind).validate_python(drawn)
    return picture


@cache
def _reader(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_SHAPES[kind])


@lru_cache(maxsize=128)
def _script_that_draws(problem: Problem) -> Script | None:
    file = problem.folder / "picture.py"
    if file.exists():
        return Script(file)
    script = problem.reference_script
    return script if script and script.has("picture") else None
