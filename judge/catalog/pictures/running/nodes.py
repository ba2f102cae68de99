"""Linked lists, trees, graphs and tries, with the variables that point at each node."""

from collections.abc import Iterator
from itertools import islice

from judge.catalog.pictures.running.moment import Moment
from judge.languages.snapshots import Slot, fields
from judge.values import Drawing, Mark, Value

_MOST_OF_A_KIND = 4
_LINKS = ("next", "prev", "random")


def drawings(moment: Moment) -> Iterator[Drawing]:
    kinds: dict[str, list[int]] = {"left": [], "next": [], "neighbors": [], "children": []}
    for number in sorted(map(int, moment.objects)):
        held = moment.fields(number)
        link = next((link for link in kinds if link in held), None)
        # A cache may well call its two ends `left` and `right`.
        if link and (link != "left" or "val" in held):
            kinds[link].append(number)
    if kinds["next"]:
        yield _lists(moment, kinds["next"])
    yield from islice(_trees(moment, kinds["left"]), _MOST_OF_A_KIND)
    yield from islice(_graphs(moment, kinds["neighbors"]), _MOST_OF_A_KIND)
    yield from islice(_tries(moment, kinds["children"]), 1)


def _marks(moment: Moment, places: dict[Slot, int]) -> list[Mark]:
    marks = [
        Mark("pointer", (places[slot],), name)
        for name, slot in moment.variables.items()
        if slot in places
    ]
    for node, place in places.items():
        if moment.earlier(node) != moment.find(node):
            marks.append(Mark("changed", (place,)))
    return marks


def _label(moment: Moment, node: Slot) -> str:
    held = moment.fields(node)
    name = next((name for name in ("val", "value", "key") if name in held), None)
    return moment.cell(held[name]) if name else "•"


def _lists(moment: Moment, nodes: list[int]) -> Drawing:
    """Nodes stay where they were first seen, and only their arrows move."""
    groups: dict[int, list[int]] = {}
    for node in nodes:
        found = moment.find(node)
        groups.setdefault(found["group"] if found else 0, []).append(node)
    ordered = [(row, node) for row, group in enumerate(groups.values()) for node in group]
    places: dict[Slot, int] = {node: place for place, (_, node) in enumerate(ordered)}
    reached = _reached(moment)
    value = []
    for row, node in ordered:
        held, old = moment.fields(node), fields(moment.earlier(node))
        links = [
            {"name": name, "to": places[held[name]], "changed": old.get(name) != held[name]}
            for name in _LINKS
            if held.get(name, "") in places
        ]
        ends, lost = held["next"] == "None", node not in reached
        text = _label(moment, node)
        value.append({"text": text, "row": row, "links": links, "ends": ends, "lost": lost})
    said = [f"{_label(moment, n)} to {moment.cell(moment.fields(n)['next'])}" for n in places]
    lost = any(each["lost"] for each in value)
    name = "linked nodes" + " (dashed: no variable leads there)" * lost
    return Drawing(name, "nodes", value, tuple(_marks(moment, places)), written=", ".join(said))


def _reached(moment: Moment) -> set[Slot]:
    queue: list[Slot] = [*moment.variables.values(), *moment.callers]
    reached: set[Slot] = set()
    for slot in queue:
        if slot not in reached and (found := moment.find(slot)):
            reached.add(slot)
            queue += found["keys"] + found["items"]
    return reached


def _trees(moment: Moment, nodes: list[int]) -> Iterator[Drawing]:
    known = set(nodes)

    def children(node: Slot) -> list[Slot | None]:
        pair = (moment.fields(node).get(side) for side in ("left", "right"))
        return [child if child in known else None for child in pair]

    below = {child for node in nodes for child in children(node)}
    drawn: set[Slot] = set()
    # A tree that loops back to its root has none.
    for root in sorted(nodes, key=lambda node: node in below):
        if root in drawn:
            continue
        slots: list[Slot | None] = [root]
        places: dict[Slot, int] = {}
        value: list[Value] = []
        shared = False
        for place, node in enumerate(slots):
            if node is None:
                value.append(None)
            elif node in places:
                shared = True
                value.append(f"={_label(moment, node)}")
                slots += None, None
            else:
                places[node] = place
                value.append(_label(moment, node))
                slots += children(node)
        drawn |= places.keys()
        marks = _marks(moment, places)
        marks += [Mark("member", (places[n],)) for n in moment.callers if n in places]
        while value[-1] is None:
            value.pop()
        name = "tree" + " (=: the same node again)" * shared
        yield Drawing(name, "tree", value, tuple(marks))


def _graphs(moment: Moment, nodes: list[int]) -> Iterator[Drawing]:
    known = set(nodes)

    def neighbours(node: Slot) -> list[Slot]:
        row = moment.find(moment.fields(node)["neighbors"])
        return [each for each in row["items"] if each in known] if row else []

    # Nodes that were made one by one, as a copy's are, belong together before they are joined.
    groups: dict[bool, list[Slot]] = {}
    first = moment.find(nodes[0]) if nodes else None
    for node in nodes:
        found = moment.find(node)
        groups.setdefault(bool(found and first and found["group"] == first["group"]), []).append(
            node
        )
    parts = list(groups.values())
    if any(not part >= set(neighbours(node)) for part in map(set, parts) for node in part):
        parts = [list(nodes)]
    for number, part in enumerate(parts):
        places = {node: place for place, node in enumerate(part)}
        rows = [[places[each] + 1 for each in neighbours(node)] for node in part]
        labels = tuple(_label(moment, node) for node in part)
        name = "new nodes" if number else "graph"
        yield Drawing(name, "graph", rows, tuple(_marks(moment, places)), labels=labels)


def _tries(moment: Moment, nodes: list[int]) -> Iterator[Drawing]:
    known = set(nodes)
    places: dict[Slot, int] = {}
    lines: list[Value] = []
    pending: list[tuple[Slot, int, str]] = [(node, 0, "•") for node in nodes[:1]]
    while pending:
        node, depth, edge = pending.pop()
        if node in places or node not in known:
            continue
        places[node], held = len(lines), moment.fields(node)
        flags = [str(name) for name, slot in held.items() if slot == "True"]
        lines.append([depth, edge, " ".join(flags)])
        if row := moment.find(held["children"]):
            edges = [*map(moment.cell, row["keys"])] or [*map(str, range(len(row["items"])))]
            pairs = list(zip(row["items"], edges, strict=False))
            pending += [(child, depth + 1, label) for child, label in reversed(pairs)]
    if lines:
        yield Drawing("trie", "outline", lines, tuple(_marks(moment, places)))
