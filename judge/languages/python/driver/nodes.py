"""LeetCode's node classes, built from a request's JSON and written back as an answer's.

Nothing here recurses, since a list or a tree may be as deep as it is large.
"""

import re
from collections.abc import Callable
from typing import Any


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        """The whole subtree, since solutions compare trees by `str(p) == str(q)`."""
        pieces: list[str] = []
        seen: set[int] = set()
        pending: list[tuple[str, Any]] = [("", self)]
        while pending:
            text, node = pending.pop()
            if text == ")":
                pieces.append(text)
            elif not isinstance(node, TreeNode):
                pieces.append(f"{text}{node!r}")
            elif id(node) in seen:
                pieces.append(f"{text}...")
            else:
                seen.add(id(node))
                pieces.append(f"{text}TreeNode({node.val!r}")
                pending.append((")", None))
                if node.left is not None or node.right is not None:
                    pending += (", ", node.right), (", ", node.left)
        return "".join(pieces)


class Node:
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


CLASSES: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}
# Those of a new node of value 1.
FIELDS: dict[str, dict[str, Any]] = {name: vars(each(1)) for name, each in CLASSES.items()}
Make = Callable[..., Any]
_NUMERAL = re.compile(r"0|-?[1-9][0-9]{0,18}").fullmatch


class Malformed(Exception):
    """An answer that cannot be written. The message goes on from "Your code returned"."""


def build_list(values: list[int], make: Make) -> list[Any]:
    """Like the others, it gives every node that it made, and the first is the argument."""
    nodes = [*map(make, values)]
    for node, following in zip(nodes, nodes[1:], strict=False):  # noqa: RUF007
        node.next = following
    return nodes


def build_tree(values: list[int | None], make: Make) -> list[Any]:
    slots = [None if value is None else make(value) for value in values]
    nodes = [node for node in slots if node is not None]
    for node, left in zip(nodes, slots[1::2], strict=False):
        node.left = left
    for node, right in zip(nodes, slots[2::2], strict=False):
        node.right = right
    return nodes


def build_graph(rows: list[list[int]], make: Make) -> list[Any]:
    nodes = [*map(make, range(1, len(rows) + 1))]
    for node, row in zip(nodes, rows, strict=True):
        node.neighbors = [nodes[other - 1] for other in row]
    return nodes


def write_list(node: Any, given: list[Any]) -> list[Any]:
    values: list[Any] = []
    places: dict[int, int] = {}
    node = _first(node)
    while node is not None:
        if places.setdefault(id(node), len(values)) != len(values):
            raise Malformed(
                f"a list that loops: the node at index {len(values) - 1} points back to the node "
                f"at index {places[id(node)]}"
            )
        _require(node, "ListNode", "next")
        values.append(node.val)
        node = node.next
    return _numbers(values)


def write_tree(root: Any, given: list[Any]) -> list[Any]:
    values: list[Any] = []
    slots, seen = [_first(root)], set()
    for node in slots:
        if node is None:
            values.append(None)
            continue
        _require(node, "TreeNode", "left", "right")
        if id(node) in seen:
            raise Malformed(f"a tree in which one node (value {node.val}) is reached twice")
        if node.val is None:
            raise Malformed("a tree with a node whose value is None")
        seen.add(id(node))
        values.append(node.val)
        slots += node.left, node.right
    while values and values[-1] is None:
        values.pop()
    return _numbers(values)


def write_graph(first: Any, given: list[Any]) -> list[list[int]]:
    if first is None:
        return []
    originals, order, seen = set(map(id, given)), [first], {id(first)}
    by_value: dict[int, Any] = {}
    for node in order:
        if node is None:
            raise Malformed("a graph with a null neighbour")
        _require(node, "Node", "neighbors")
        if id(node) in originals:
            raise Malformed(f"a graph that holds an original node (value {node.val})")
        if type(node.val) is not int or not hasattr(node.neighbors, "__iter__"):
            raise Malformed("a graph with a node that lacks a value or a list of neighbours")
        if by_value.setdefault(node.val, node) is not node:
            raise Malformed(f"a graph with two nodes of value {node.val}")
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                order.append(other)
    if first.val != 1:
        raise Malformed(f"node {first.val} in place of the copy of node 1")
    for value in range(1, len(by_value) + 1):
        if value not in by_value:
            raise Malformed(f"a graph in which no node of value {value} can be reached")
    return [[other.val for other in by_value[n].neighbors] for n in sorted(by_value)]


def write_member(node: Any, given: list[Any]) -> Any:
    if node is not None:
        _require(node, "TreeNode", "left", "right")
    return None if node is None else node.val


def _first(node: Any) -> Any:
    """Solutions return [] for no nodes, since that is how the answer is shown."""
    return None if type(node) is list and not node else node


def _numbers(values: list[Any]) -> list[Any]:
    """Solutions that parse a string often leave "7" in a node, which LeetCode takes for 7."""
    return [int(each) if type(each) is str and _NUMERAL(each) else each for each in values]


def _require(node: Any, name: str, *fields: str) -> None:
    if type(node) is not CLASSES[name] and not all(
        hasattr(node, each) for each in ("val", *fields)
    ):
        raise Malformed(f"an object of type {type(node).__name__} in place of a {name}")


BUILDERS: dict[str, Callable[[Any, Make], list[Any]]] = {
    "ListNode": build_list,
    "TreeNode": build_tree,
    "Node": build_graph,
}
WRITERS: dict[str, Callable[[Any, list[Any]], Any]] = {
    "ListNode": write_list,
    "TreeNode": write_tree,
    "Node": write_graph,
    "member": write_member,
}
