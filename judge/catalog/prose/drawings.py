"""Any kind of picture as SVG, and in words. prose.css gives the shapes their colours."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from judge.catalog.pictures import Board, Chain, Grid, Picture, Route, Square, Track
from judge.catalog.prose import boards
from judge.catalog.prose.boards import CELL, MARKER_RADIUS, MAX_SIDE, Point, View, marker

MOST_LISTED = 20
ROUTE_SIDE = 200
TRACK_CELL = 38
LETTER = 22


def picture_svg(picture: Picture) -> str:
    match picture:
        case Board():
            return boards.board_svg(picture)
        case Route():
            return _route_svg(picture)
        case Grid():
            return _grid_svg(picture)
        case Track():
            return _track_svg(picture)
        case Chain():
            return _chain_svg(picture)


def describe(picture: Picture) -> str:
    match picture:
        case Board():
            return boards.describe_board(picture)
        case Route():
            return _describe_route(picture)
        case Grid():
            return _describe_grid(picture)
        case Track():
            return _describe_track(picture)
        case Chain(start, target, words):
            if not words:
                return f"No chain leads from {start} to {target}."
            return f"A chain of {_count(len(words), 'word')}: {' → '.join(words)}."


def _describe_route(route: Route) -> str:
    if not route.legs:
        return f"The knight starts on its target, {route.start}."
    moves = _count(sum(times for _, times in route.legs), "move")
    legs = ", then ".join(f"{times:,} × {move}" for move, times in route.legs)
    return f"A path of {moves} from {route.start} to {route.target}: {legs}."


def _describe_grid(grid: Grid) -> str:
    text = f"A grid of {_count(grid.rows, 'row')} and {_count(grid.columns, 'column')}. "
    if grid.path:
        text += f"A path of {_count(len(grid.path), 'cell')}, as (row, column): "
        text += " → ".join(map(str, grid.path)) + "."
    else:
        text += f"No path leads from {grid.start} to {grid.target}."
    return text + _listed("Blocked", [str(cell) for cell in grid.blocked])


def _describe_track(track: Track) -> str:
    text = f"Squares 1 to {track.side**2}."
    text += _listed("Ladders", [f"{a} to {b}" for a, b in track.jumps if b > a])
    text += _listed("Snakes", [f"{a} to {b}" for a, b in track.jumps if b < a])
    if not track.moves:
        return f"{text} The last square cannot be reached."
    stops = (
        f"{a}" if a == b else f"{a}, {'up' if b > a else 'down'} to {b}" for a, b in track.moves
    )
    return f"{text} In {_count(len(track.moves), 'move')}: 1 → {' → '.join(stops)}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _listed(title: str, items: Sequence[str]) -> str:
    if len(items) > MOST_LISTED:
        return f" {title}: {len(items):,} in all."
    return f" {title}: {', '.join(items)}." if items else ""


def _route_svg(route: Route) -> str:
    corners = route.corners()
    xs, ys = zip(*corners, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    if span < MAX_SIDE - 2:
        path = [route.start]
        for (dx, dy), times in route.legs:
            x, y = path[-1]
            path += [(x + dx * n, y + dy * n) for n in range(1, times + 1)]
        return boards.board_svg(Board(route.start, route.target, tuple(path)))

    scale, margin = ROUTE_SIDE / span, 20
    width, height = ROUTE_SIDE + 2 * margin, (max(ys) - min(ys)) * scale + 2 * margin
    left = (width - (max(xs) - min(xs)) * scale) / 2
    points = [(left + (x - min(xs)) * scale, margin + (max(ys) - y) * scale) for x, y in corners]
    shapes = [_rect("light", 0, 0, width, height), _trail(points)]
    shapes += [marker(point, "", radius=3) for point in points[1:-1]]
    shapes += [marker(points[-1], "", radius=6, last=True), boards.knight_at(*points[0])]
    caption = [f"{times:,} × {move}".replace("-", "−") for move, times in route.legs]
    for number, line in enumerate(["Drawn to scale", *caption], 1):
        shapes.append(boards.text(width / 2, height + 16 * number - 4, line, "caption"))
    return _svg(route, (0, 0, width, height + 16 * len(caption) + 22), shapes)


def _grid_svg(grid: Grid) -> str:
    view = View(range(grid.columns), range(grid.rows), None)
    cell = view.cell
    width, height = grid.columns * cell, grid.rows * cell

    def square(place: Square) -> Square:
        return place[1], grid.rows - 1 - place[0]

    shapes = [_rect("light", 0, 0, width, height)]
    if cell >= boards.MIN_DRAWN_CELL:
        shapes.append(_rules(grid.rows, grid.columns, cell))
    shapes.append(boards.tile(view, square(grid.target), "target"))
    shapes += [boards.tile(view, square(place), "blocked") for place in grid.blocked]
    shapes.append(boards.tile(view, square(grid.start), "start"))
    points = [view.centre(square(place)) for place in grid.path]
    shapes.append(_trail(points))
    for number, point in enumerate(points, 1):
        if cell >= 2 * MARKER_RADIUS or number == len(points):
            shapes.append(marker(point, str(number), last=number == len(points)))
    every = math.ceil(CELL / cell)
    shapes += [boards.text((n + 0.5) * cell, -9, str(n), "axis") for n in view.xs[::every]]
    shapes += [boards.text(-10, (n + 0.5) * cell, str(n), "axis") for n in view.ys[::every]]
    return _svg(grid, (-20, -18, width + 30, height + 28), shapes)


def _track_svg(track: Track) -> str:
    side, cell = track.side, TRACK_CELL

    def centre(number: int) -> Point:
        row, along = divmod(number - 1, side)
        column = side - 1 - along if row % 2 else along
        return (column + 0.5) * cell, (side - row - 0.4) * cell

    x, _ = centre(side**2)
    shapes = [_rect("light", 0, 0, side * cell, side * cell), _rules(side, side, cell)]
    shapes.append(_rect("target", x - cell / 2, 0, cell, cell))
    shapes += [_jump(centre(a), centre(b), b > a) for a, b in track.jumps if a != b]
    for number in range(1, side**2 + 1):
        x, y = centre(number)
        shapes.append(boards.text(x - cell * 0.27, y - cell * 0.42, str(number), "number"))
    for number, (landed, ended) in enumerate(track.moves, 1):
        if landed != ended:
            shapes.append(marker(centre(landed), str(number), radius=8))
        shapes.append(marker(centre(ended), str(number), radius=8, last=ended == side**2))
    return _svg(track, (-2, -2, side * cell + 4, side * cell + 4), shapes)


def _jump(source: Point, end: Point, is_ladder: bool) -> str:
    """Drawn pointing right and then turned. A snake's head is where it is landed on."""
    length = math.dist(source, end)
    angle = math.degrees(math.atan2(end[1] - source[1], end[0] - source[0]))
    if is_ladder:
        rungs = "".join(f"M{x} -3v6" for x in range(4, int(length), 7))
        body = f'<path d="M0 -3H{length:.1f}M0 3H{length:.1f}{rungs}"/>'
    else:
        bends = max(2, round(length / 18))
        bend = length / bends
        waves = f"q{bend / 2:.1f} 8 {bend:.1f} 0" + f"t{bend:.1f} 0" * (bends - 1)
        body = f'<path d="M0 0{waves}"/><ellipse rx="5" ry="3.5"/>'
    return (
        f'<g class="{"ladder" if is_ladder else "snake"}" '
        f'transform="translate({source[0]:g} {source[1]:g}) rotate({angle:.1f})">{body}</g>'
    )


def _chain_svg(chain: Chain) -> str:
    words = chain.words or (chain.start, "", chain.target)
    width, pitch = max(*map(len, words), 3) * LETTER, LETTER + 4
    shapes = []
    for row, (before, word) in enumerate(pairwise([words[0], *words])):
        y = row * pitch + LETTER / 2
        if chain.words:
            shapes.append(boards.text(-12, y, str(row + 1), "axis"))
        elif row == 1:
            shapes.append(boards.text(width / 2, y, "no chain", "caption"))
        for column, letter in enumerate(word):
            is_changed = chain.words and before[column : column + 1] != letter
            kind = "changed" if is_changed else "kept"
            shapes.append(_rect(kind, column * LETTER, row * pitch, LETTER - 2, LETTER))
            shapes.append(boards.text((column + 0.5) * LETTER - 1, y, letter, f"letter in-{kind}"))
    return _svg(chain, (-24, -2, width + 28, len(words) * pitch), shapes)


def _svg(picture: Picture, box: tuple[float, float, float, float], shapes: Iterable[str]) -> str:
    left, top, width, height = box
    return (
        f'<svg class="board" role="img" aria-label="{escape(describe(picture))}" '
        f'width="{width:g}" height="{height:g}" viewBox="{left:g} {top:g} {width:g} {height:g}">'
        f"{''.join(shapes)}</svg>"
    )


def _rect(kind: str, x: float, y: float, width: float, height: float) -> str:
    return f'<rect class="{kind}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"/>'


def _rules(rows: int, columns: int, cell: float) -> str:
    across = "".join(f"M0 {n * cell:g}h{columns * cell:g}" for n in range(rows + 1))
    down = "".join(f"M{n * cell:g} 0v{rows * cell:g}" for n in range(columns + 1))
    return f'<path class="rules" d="{across}{down}"/>'


def _trail(points: Iterable[Point]) -> str:
    return f'<polyline class="trail" points="{" ".join(f"{x:g},{y:g}" for x, y in points)}"/>'
