"""Boards as SVG. Shapes carry classes only: prose.css gives them their colours."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from judge.catalog.pictures import Board, Square

Bounds = tuple[int, int, int, int]
Point = tuple[float, float]

CELL = 32
MAX_SIDE = 16  # Squares across at full size. A wider view shrinks its squares to fit.
MIN_DRAWN_CELL = 8  # Smaller squares than this would only shimmer.
MARKER_RADIUS = 11
LABEL_ROOM = 28
PADDING = 12
KNIGHT = (
    "M-7.5 11h16.5c1.2-9 .5-17.5-7.5-19.8l-1.8-3.2-2 3.8"
    "c-3.2 1.6-5 5.7-7.7 9.4l2.6 3 3.9-2.7c1.4.2 2.6-.2 3.5-1.2"
    "c.2 4.4-6.5 5.7-7.5 10.7z"
)


@dataclass(frozen=True)
class View:
    """The squares on show, with y growing upwards, and the edges of the whole board if any."""

    xs: range
    ys: range
    bounds: Bounds | None

    @property
    def cell(self) -> float:
        return CELL * min(1, MAX_SIDE / max(len(self.xs), len(self.ys)))

    def centre(self, square: Square) -> Point:
        x, y = square
        return (x - self.xs[0] + 0.5) * self.cell, (self.ys[-1] - y + 0.5) * self.cell


def board_svg(board: Board) -> str:
    """The start, the target and the numbered path between them."""
    view = _view_around(board)
    stops = [square for square in board.path if square != board.start]
    shapes = [tile(view, square, "blocked") for square in board.blocked]
    shapes.append(tile(view, board.target, "target"))
    if view.cell < 2 * MARKER_RADIUS:
        points = " ".join("{:g},{:g}".format(*view.centre(s)) for s in [board.start, *stops])
        shapes.append(f'<polyline class="trail" points="{points}"/>')
        numbered = list(enumerate(stops, 1))[-1:]
    else:
        shapes += [_arrow(view, a, b) for a, b in pairwise([board.start, *stops])]
        numbered = list(enumerate(stops, 1))
    for number, square in numbered:
        shapes.append(marker(view.centre(square), str(number), last=square == board.target))
    shapes.append(_knight(view, board.start))
    return _svg(view, shapes, describe_board(board))


def describe_board(board: Board) -> str:
    if board.start == board.target:
        words = f"The knight starts on its target, {board.start}."
    elif board.path:
        words = f"A path from {board.start} to {board.target}: "
        words += " → ".join(map(str, board.path)) + "."
    else:
        words = f"The knight is on {board.start} and the target is {board.target}."
    if board.blocked:
        words += " Blocked: " + ", ".join(map(str, board.blocked)) + "."
    return words


def moves_svg(view: View, start: Square, landings: Collection[Square], description: str) -> str:
    shapes = [_arrow(view, start, square) + marker(view.centre(square), "") for square in landings]
    return _svg(view, [*shapes, _knight(view, start)], description)


def answers_svg(
    view: View, answers: Mapping[Square, int], marked: Collection[Square], description: str
) -> str:
    """A number on each square, tinted so that equal numbers read as a ring."""
    shapes = []
    for square, answer in answers.items():
        shapes.append(tile(view, square, f"ring ring-{max(0, min(answer, 7))}"))
        shapes.append(text(*view.centre(square), str(answer), "answer"))
    shapes += [tile(view, square, "marked") for square in marked]
    return _svg(view, shapes, description, chequered=False)


def _view_around(board: Board) -> View:
    xs, ys = zip(board.start, board.target, *board.path, *board.blocked, strict=True)
    left, bottom, right, top = min(xs) - 1, min(ys) - 1, max(xs) + 1, max(ys) + 1
    if board.bounds:
        x0, y0, x1, y1 = board.bounds
        left, bottom, right, top = max(left, x0), max(bottom, y0), min(right, x1), min(top, y1)
    return View(range(left, right + 1), range(bottom, top + 1), board.bounds)


def _svg(view: View, shapes: Iterable[str], description: str, chequered: bool = True) -> str:
    width, height = len(view.xs) * view.cell, len(view.ys) * view.cell
    outer_width, outer_height = width + LABEL_ROOM + PADDING, height + LABEL_ROOM + PADDING / 2
    ground = f'<rect class="light" width="{width:g}" height="{height:g}"/>' + _dark_squares(view)
    return (
        f'<svg class="board" role="img" aria-label="{escape(description)}" '
        f'width="{outer_width:g}" height="{outer_height:g}" '
        f'viewBox="{-LABEL_ROOM} {-PADDING / 2:g} {outer_width:g} {outer_height:g}">'
        f"{ground if chequered else ''}{_edges(view, width, height)}{_axes(view, height)}"
        f"{''.join(shapes)}</svg>"
    )


def _dark_squares(view: View) -> str:
    if view.cell < MIN_DRAWN_CELL:
        return ""
    cell = view.cell
    outlines = (
        f"M{column * cell:g} {row * cell:g}h{cell:g}v{cell:g}h{-cell:g}z"
        for column, x in enumerate(view.xs)
        for row, y in enumerate(reversed(view.ys))
        if (x + y) % 2 == 0
    )
    return f'<path class="dark" d="{"".join(outlines)}"/>'


def _edges(view: View, width: float, height: float) -> str:
    """A heavy line on each side where the board ends, rather than just the picture of it."""
    if not view.bounds:
        return ""
    shown = (view.xs[0], view.ys[0], view.xs[-1], view.ys[-1])
    w, h = f"{width:g}", f"{height:g}"
    sides = (f"M0 0V{h}", f"M0 {h}H{w}", f"M{w} 0V{h}", f"M0 0H{w}")
    lines = "".join(side for side, a, b in zip(sides, shown, view.bounds, strict=True) if a == b)
    return f'<path class="edge" d="{lines}"/>' if lines else ""


def _axes(view: View, height: float) -> str:
    every = math.ceil(CELL / view.cell)
    across = [(view.centre((x, 0))[0], height + 13, x) for x in view.xs[::every]]
    up = [(-LABEL_ROOM / 2, view.centre((0, y))[1], y) for y in view.ys[::every]]
    return "".join(text(x, y, str(n).replace("-", "−"), "axis") for x, y, n in across + up)


def text(x: float, y: float, label: str, kind: str) -> str:
    return f'<text class="{kind}" x="{x:g}" y="{y:g}">{escape(label)}</text>'


def tile(view: View, square: Square, kind: str) -> str:
    x, y = view.centre(square)
    side = view.cell * 15 / 16
    return (
        f'<rect class="{kind}" x="{x - side / 2:g}" y="{y - side / 2:g}" '
        f'width="{side:g}" height="{side:g}" rx="{side / 7:.1f}"/>'
    )


def marker(point: Point, label: str, radius: int = MARKER_RADIUS - 1, last: bool = False) -> str:
    x, y = point
    return (
        f'<g class="stop{" last" if last else ""}">'
        f'<circle cx="{x:g}" cy="{y:g}" r="{radius}"/>{text(x, y, label, "step")}</g>'
    )


def _knight(view: View, square: Square) -> str:
    return knight_at(*view.centre(square))


def knight_at(x: float, y: float) -> str:
    return f'<path class="knight" transform="translate({x:g} {y:g})" d="{KNIGHT}"/>'


def _arrow(view: View, source: Square, landing: Square) -> str:
    """Drawn pointing right and then turned, stopping short of the markers at both ends."""
    (x0, y0), (x1, y1) = view.centre(source), view.centre(landing)
    angle = math.degrees(math.atan2(y1 - y0, x1 - x0))
    tip = math.hypot(x1 - x0, y1 - y0) - MARKER_RADIUS - 2
    return (
        f'<path class="arrow" transform="translate({x0:g} {y0:g}) rotate({angle:.1f})" '
        f'd="M{MARKER_RADIUS + 4} 0H{tip - 6:.1f}m0 -2.5l5 2.5l-5 2.5z"/>'
    )
