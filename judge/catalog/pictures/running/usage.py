"""What the source says of its variables: which integers index what, and which lists are heaps."""

import ast
import textwrap
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from judge.languages.python.syntax import tree_of

_SQUARES = ("r", "c"), ("row", "col")
# Each is copied to every array that their middle indexes.
_MOST_ENDS = 8
_HEAP_CALLS = {"heappush", "heappop", "heapify", "heappushpop", "heapreplace"}


@dataclass
class Usage:
    """By a container's name: the names that index it, one for each level."""

    pointers: dict[str, dict[tuple[str, ...], None]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    # By a line and a container's name.
    lookups: dict[tuple[int, str], list[list[ast.expr]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    heaps: set[str] = field(default_factory=set)


@lru_cache(maxsize=16)
def usage_of(source: str) -> Usage:
    usage = Usage()
    if (tree := tree_of(textwrap.dedent(source))) is None:
        return usage
    bounds: dict[str, list[str]] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Subscript():
                _subscript(usage, node)
            case ast.For(ast.Tuple([ast.Name(index), _]), ast.Call(ast.Name("enumerate"), [row])):
                usage.pointers[_name(row)][index,] = None
            case ast.For(
                ast.Name(index), ast.Call(ast.Name("range"), [*_, ast.Call(ast.Name("len"), [row])])
            ):
                usage.pointers[_name(row)][index,] = None
            case ast.Call(ast.Name(called) | ast.Attribute(_, called), [heap, *_]) if (
                called in _HEAP_CALLS
            ):
                usage.heaps.add(_name(heap))
            case ast.Assign([ast.Name(middle)], ast.BinOp() as value) if _halves(value):
                ends = [n.id for n in ast.walk(value) if isinstance(n, ast.Name)]
                bounds[middle] = ends[:_MOST_ENDS]
    # The ends of a binary search point into the array too, though only the middle indexes it.
    for names in usage.pointers.values():
        names |= {(end,): None for each in names for end in bounds.get(each[0], ()) if not each[1:]}
        # A search often indexes a grid only by the neighbours of the square that it is on.
        if any(each[1:] for each in names):
            names |= dict.fromkeys(_SQUARES)
    return usage


def value_of(node: ast.expr, integer: Callable[[str], int | None], depth: int = 8) -> int | None:
    """Of an index that only adds and subtracts."""
    match node:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.BinOp(left, ast.Add() | ast.Sub() as how, right) if depth:
            a, b = value_of(left, integer, depth - 1), value_of(right, integer, depth - 1)
            if a is not None and b is not None:
                return a + b if isinstance(how, ast.Add) else a - b
    return integer(_name(node))


def _subscript(usage: Usage, node: ast.Subscript) -> None:
    owner, indexes = node.value, [node.slice]
    if isinstance(node.value, ast.Subscript):
        owner, indexes = node.value.value, [node.value.slice, node.slice]
    name = _name(owner)
    usage.lookups[node.lineno, name].append(indexes)
    if isinstance(node.slice, ast.Slice) and len(indexes) == 1:
        ends = filter(None, (node.slice.lower, node.slice.upper))
        usage.pointers[name] |= {(end,): None for end in map(_pointer, ends) if end}
    elif all(names := tuple(map(_pointer, indexes))):
        usage.pointers[name][names] = None


def _pointer(node: ast.expr) -> str:
    """The `i` of `i` or of `i - 1`."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant()):
            return _name(left)
    return _name(node)


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name("self"), name):
            return f"self.{name}"
    return ""


def _halves(node: ast.expr) -> bool:
    return any(isinstance(each, ast.FloorDiv | ast.RShift) for each in ast.walk(node))
