"""The variables of the frame that crashed, led by the parts of the expression that failed."""

import ast
import linecache
import operator
from collections import deque
from contextlib import suppress
from functools import lru_cache
from inspect import CO_OPTIMIZED
from itertools import islice
from types import TracebackType
from typing import Any

from . import snapshot

_MOST_VARIABLES, _MOST_ITEMS, _MOST_OBJECTS = 24, 20, 25
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_ROWS = (list, tuple, str, deque)


class _Unknown(Exception):
    """Working it out might run the solution's code."""


def variables(error: BaseException, file: str) -> dict[str, Any] | None:
    """A snapshot, or None if no function of the solution's was running."""
    with suppress(Exception):
        if places := _innermost(error, file):
            return _snapshot(error, places)
    return None


def _innermost(error: BaseException, file: str) -> list[TracebackType]:
    """The frame of the last function, and those of any comprehensions and lambdas within it."""
    places: list[TracebackType] = []
    place = error.__traceback__
    while place:
        code = place.tb_frame.f_code
        if code.co_filename == file and code.co_flags & CO_OPTIMIZED:
            places = [*places[:3], place] if code.co_name[0] == "<" else [place]
        place = place.tb_next
    return places


def _snapshot(error: BaseException, places: list[TracebackType]) -> dict[str, Any]:
    scope, own = places[-1].tb_frame.f_globals, {}
    for place in places:
        own.update({name: scope[name] for name in snapshot.shared_names(place.tb_frame)})
        own.update(place.tb_frame.f_locals)
    named: dict[str, Any] = {}
    with suppress(_Unknown, LookupError, ArithmeticError, SyntaxError, RecursionError):
        named.update(_culprits(error, places[-1], {**scope, **own}))
    named |= {name: each for name, each in own.items() if name[0] != "." and snapshot.is_data(each)}
    heap, slots, objects = snapshot.Heap(_MOST_ITEMS, _MOST_OBJECTS), {}, {}
    for name, value in islice(named.items(), _MOST_VARIABLES):
        slots[name[:60]] = heap.slot(value)
        objects.update(heap.take())
    return {"variables": slots, "objects": objects}


def _culprits(error: BaseException, place: TracebackType, scope: dict[str, Any]) -> Any:
    kind, code = type(error), place.tb_frame.f_code
    if place.tb_next or not (kind is IndexError or kind is KeyError or kind is AttributeError):
        return
    _, last, _, end = next(islice(code.co_positions(), place.tb_lasti // 2, None))
    node, looped = _lookups("".join(linecache.getlines(code.co_filename)))[last, end]
    # From Python 3.12 on, a comprehension has no frame, and an exception undoes its variables.
    if code.co_name[0] != "<":
        scope = {name: each for name, each in scope.items() if name not in looped}
    owner = _value(node.value, scope)
    if isinstance(node, ast.Attribute):
        yield ast.unparse(node.value), owner
        return
    with suppress(_Unknown, LookupError):
        index = _value(node.slice, scope)
        yield "index" if _is_number(node.slice) else ast.unparse(node.slice), index
    if _is_row(owner):
        yield f"len({ast.unparse(node.value)})", len(owner)


@lru_cache(maxsize=1)
def _lookups(source: str) -> dict[Any, tuple[ast.Subscript | ast.Attribute, set[str]]]:
    """By where each ends, with the variables of the comprehensions around it."""
    found = {}
    queue: list[tuple[ast.AST, set[str]]] = [(ast.parse(source), set())]
    for node, looped in queue:
        if isinstance(node, ast.Subscript | ast.Attribute):
            found[node.end_lineno, node.end_col_offset] = node, looped
        elif isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            targets = (each for loop in node.generators for each in ast.walk(loop.target))
            looped = looped | {each.id for each in targets if isinstance(each, ast.Name)}
        queue += ((child, looped) for child in ast.iter_child_nodes(node))
    return found


def _is_number(node: ast.expr) -> bool:
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def _is_row(value: Any) -> bool:
    return any(type(value) is row for row in _ROWS)


def _value(node: ast.expr, scope: dict[str, Any]) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return scope[name]
        case ast.Tuple(items):
            return tuple(_value(each, scope) for each in items)
        case ast.Attribute(owner, name):
            return snapshot.attributes(_value(owner, scope))[name]
        case ast.UnaryOp(ast.USub(), operand) if type(number := _value(operand, scope)) is int:
            return -number
        case ast.BinOp(left, how, right) if type(how) in _ARITHMETIC:
            a, b = _value(left, scope), _value(right, scope)
            if type(a) is int and type(b) is int:
                return _ARITHMETIC[type(how)](a, b)
        case ast.Call(ast.Name(name), [given]) if name not in scope:
            value = _value(given, scope)
            if name == "len" and _is_row(value):
                return len(value)
            if name == "ord" and type(value) is str and len(value) == 1:
                return ord(value)
        case ast.Subscript(owner, index):
            row, at = _value(owner, scope), _value(index, scope)
            if _is_row(row) and type(at) is int:
                return row[at]
    raise _Unknown
