"""Arrays, strings, tables, queues, heaps, sets and dicts, with the integers that index them."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from judge.catalog.pictures.running.moment import Moment, integer, string
from judge.catalog.pictures.running.usage import usage_of, value_of
from judge.languages.snapshots import Object, Slot
from judge.values import Drawing, Mark

_SHORT = {"True": "T", "False": "F", "None": "·", "inf": "∞", "-inf": "-∞"}
_GRAPH_NAMES = ("graph", "adj", "neighbo")
_MOST_MARKS = 24


def drawings(moment: Moment, most: int) -> Iterator[tuple[str, Drawing]]:
    drawn = ((name, _drawing(moment, name, slot)) for name, slot in moment.variables.items())
    return islice(((name, drawing) for name, drawing in drawn if drawing), most)


def _drawing(moment: Moment, name: str, slot: Slot) -> Drawing | None:
    usage, found = usage_of(moment.source), moment.find(slot)
    if (text := string(slot)) and name in usage.pointers:
        return Drawing(name, "string", text, tuple(_indexes(moment, name, [len(text)])))
    if found is None or found["kind"] == "object":
        return None
    if found["kind"] == "tuple" and name not in usage.pointers:
        return None
    drawing = _graph(moment, name, found) or _container(moment, name, slot, found)
    if found["size"] > (kept := len(found["items"])):
        return replace(drawing, name=f"{drawing.name} (the first {kept} of {found['size']:,})")
    return drawing


def _container(moment: Moment, name: str, slot: Slot, found: Object) -> Drawing:
    kind, items = found["kind"], found["items"]
    earlier = moment.earlier(moment.variables_before.get(name, slot)) or found
    cells = [moment.cell(item) for item in items]
    old = [moment.cell(item, earlier=True) for item in earlier["items"]]
    if kind == "dict":
        was = dict(zip(earlier["keys"], old, strict=False))
        pairs = list(zip(found["keys"], cells, strict=False))
        marks = [Mark("changed", (n,)) for n, (key, c) in enumerate(pairs) if was.get(key) != c]
        for index, *more in usage_of(moment.source).pointers.get(name, ()):
            if not more and (key := moment.variables.get(index)) in found["keys"][: len(pairs)]:
                marks.append(Mark("pointer", (found["keys"].index(key),), index))
        return Drawing(name, "dict", [[moment.cell(key), c] for key, c in pairs], tuple(marks))
    if kind == "set":
        cells.sort(key=lambda cell: (len(cell), cell))
        return Drawing(_titled(name, "set"), "set", cells, _new(cells, old))
    if kind == "deque":
        return Drawing(_titled(name, "queue"), "queue", cells, _new(cells, old))
    if name in usage_of(moment.source).heaps:
        return Drawing(_titled(name, "heap"), "tree", cells, _new(cells, old))
    rows = [_row(moment, item) for item in items]
    if rows and all(row is not None for row in rows):
        return _table(moment, name, [row or [] for row in rows], earlier)
    marks = [Mark("changed", (n,)) for n, cell in enumerate(cells) if old[n : n + 1] != [cell]]
    marks += _indexes(moment, name, [len(cells)], whole=found["size"] == len(cells))
    return Drawing(name, "array", [_SHORT.get(cell, cell) for cell in cells], tuple(marks))


def _titled(name: str, kind: str) -> str:
    return name if kind in name else f"{name} ({kind})"


def _new(cells: list[str], old: list[str]) -> tuple[Mark, ...]:
    return tuple(Mark("changed", (n,)) for n, cell in enumerate(cells) if cell not in old)


def _row(moment: Moment, slot: Slot, earlier: bool = False) -> list[str] | None:
    found = moment.earlier(slot) if earlier else moment.find(slot)
    if found is None or found["kind"] != "list":
        return None
    # Every row of a table may be one and the same list.
    if (slot, earlier) not in moment.rows:
        cells = (moment.cell(item, earlier) for item in found["items"])
        moment.rows[slot, earlier] = [_SHORT.get(cell, cell) for cell in cells]
    return moment.rows[slot, earlier]


def _table(moment: Moment, name: str, rows: list[list[str]], earlier: Object) -> Drawing:
    old = [_row(moment, item, earlier=True) or [] for item in earlier["items"]]
    changed = (
        Mark("changed", (r, c))
        for r, row in enumerate(rows)
        for c, cell in enumerate(row)
        if r >= len(old) or old[r][c : c + 1] != [cell]
    )
    marks = list(islice(changed, _MOST_MARKS))
    marks += _indexes(moment, name, [len(rows), max(map(len, rows))])
    marks = [m for m in marks if m.at[0] < len(rows) and m.at[1:] < (len(rows[m.at[0]]),)]
    if any(len(names) == 2 for names in usage_of(moment.source).pointers.get(name, ())):
        for other, slot in moment.variables.items():
            if squares := _squares(moment, slot):
                marks += [Mark("member", square) for square in squares]
                return Drawing(f"{name} (dotted: in {other})", "grid", rows, tuple(marks))
    return Drawing(name, "grid", rows, tuple(marks))


def _squares(moment: Moment, slot: Slot) -> list[tuple[int, int]]:
    """The members of a set of pairs of integers, such as the squares that a search has seen."""
    found, squares = moment.find(slot), []
    for item in found["items"] if found and found["kind"] == "set" else ():
        match [integer(part) for part in pair["items"]] if (pair := moment.find(item)) else []:
            case [int(row), int(column)]:
                if row >= 0 and column >= 0:
                    squares.append((row, column))
            case _:
                return []
    return squares


def _indexes(moment: Moment, name: str, sizes: list[int], whole: bool = True) -> list[Mark]:
    """The pointers, which may lie just past the end, and the cells that the line is to use."""
    usage, marks = usage_of(moment.source), []
    pointers = usage.pointers.get(name, {})
    paired = {names[0] for names in pointers if names[1:] and moment.integer(names[1]) is not None}
    for names in islice(pointers, _MOST_MARKS):
        at = tuple(n for n in map(moment.integer, names) if n is not None and n >= 0)
        inside = all(n < size + whole for n, size in zip(at, sizes, strict=False))
        repeated = len(names) < len(sizes) and names[0] in paired
        if inside and len(at) == len(names) <= len(sizes) and not repeated:
            marks.append(Mark("pointer", at, ",".join(names)))
    for indexes in usage.lookups.get((moment.line, name), [])[:_MOST_MARKS]:
        numbers = zip((value_of(each, moment.integer) for each in indexes), sizes, strict=False)
        at = tuple(n % s for n, s in numbers if n is not None and -s * whole <= n < s)
        if len(at) == len(indexes) == len(sizes):
            marks.append(Mark("used", at))
    return marks


def _graph(moment: Moment, name: str, found: Object) -> Drawing | None:
    """Lists of neighbours look like any table, so only their name tells them apart."""
    if not any(word in name.lower() for word in _GRAPH_NAMES) or not found["items"]:
        return None
    keys = found["keys"] or [json.dumps(n) for n in range(len(found["items"]))]
    places = {key: n for n, key in enumerate(dict.fromkeys(keys))}
    edges: dict[int, list[int]] = {}
    for key, item in zip(keys, found["items"], strict=False):
        row = moment.find(item)
        if not row or row["kind"] not in ("list", "set") or any(map(moment.find, row["items"])):
            return None
        if len(set(row["items"])) < len(row["items"]):
            return None
        edges[places[key]] = [places.setdefault(each, len(places)) + 1 for each in row["items"]]
    indexes = [names[0] for names in usage_of(moment.source).pointers.get(name, ())]
    held = {index: moment.variables.get(index, "") for index in indexes}
    marks = [Mark("pointer", (places[at],), index) for index, at in held.items() if at in places]
    rows = [edges.get(n, []) for n in range(len(places))]
    labels, ends = tuple(map(moment.cell, places)), [set(row) for row in rows]
    directed = any(n + 1 not in ends[other - 1] for n, row in enumerate(rows) for other in row)
    return Drawing(name, "graph", rows, tuple(marks), directed=directed, labels=labels)
