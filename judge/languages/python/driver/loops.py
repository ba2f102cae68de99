"""Follows a solution line by line for a moment, to prove that a `while` loop repeats itself.

At the top of a `while` loop, the interpreter holds nothing of the loop's own, such as the iterator
of a `for`. So if all that the loop can read is the same there twice, and the loop was not left in
between, it will go round for ever.
"""

import ast
import linecache
from collections import deque
from dataclasses import dataclass
from types import FrameType
from typing import Any

from .faults import FILE
from .states import SCALARS, UNBOUND, State, Unsure, clock, look_up

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NOT_FOLLOWED = (ast.Import, ast.ImportFrom, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
# Attributes that lead into the interpreter.
_INSIDES = ("__", "gi_", "ag_", "cr_", "tb_", "f_")
# A set remembers where items were taken from, which changes its later order.
_TAKING = {"pop", "remove", "discard", "difference_update", "intersection_update"}
_TAKING |= {"symmetric_difference_update"}
_SIZED = frozenset(map(id, (list, dict, set, deque)))
_MOST_RECORDS = 4


@dataclass(frozen=True)
class Loop:
    first: int
    last: int
    names: tuple[str, ...]
    # Those of its condition, or all if that has none.
    tested: tuple[str, ...]


class Source:
    """The loops of the solution about which something can be proved, by their first line."""

    def __init__(self) -> None:
        every = list(ast.walk(ast.parse("".join(linecache.getlines(FILE)))))
        self.words = frozenset(node.attr for node in every if isinstance(node, ast.Attribute))
        self.by_identity = any(map(_compares_identity, every))
        self.takes_from_sets = bool(self.words & _TAKING) or any(
            isinstance(node, ast.AugAssign)
            and isinstance(node.op, ast.Sub | ast.BitAnd | ast.BitXor)
            and not isinstance(node.value, ast.Constant)
            for node in every
        )
        names = {node.id for node in every if isinstance(node, ast.Name)} | self.words
        pries = any(name.startswith(_INSIDES) for name in names - {"__init__", "__name__"})
        self.loops = {
            node.lineno: Loop(
                node.lineno,
                node.body[-1].end_lineno or node.lineno,
                _names(node),
                _names(node.test) or _names(node),
            )
            for node in every
            if isinstance(node, ast.While) and not pries and _is_plain(node)
        }


class _Rounds:
    """One loop's turns. The state is written down only when a glance finds nothing changed."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.glance: object = None
        self.state: State | None = None
        self.count, self.next_mark = 0, 1
        self.first: dict[str, object] = {}
        self.changed: set[str] = set()


class Prover:
    """`seconds` is how long it may spend on writing states down."""

    def __init__(self, source: Source, seconds: float) -> None:
        self._source, self._seconds = source, seconds
        self._records = 0
        self._open: dict[int, dict[int, _Rounds]] = {}

    def leave(self, frame: FrameType) -> None:
        self._open.pop(id(frame), None)

    def at_line(self, frame: FrameType) -> dict[str, object] | None:
        """What to tell the host, if the frame is in a state that it has been in before."""
        line, running = frame.f_lineno or 0, self._open.setdefault(id(frame), {})
        for first in [n for n, each in running.items() if not n <= line <= each.loop.last]:
            del running[first]
        loop = self._source.loops.get(line)
        if loop is None or self._records >= _MOST_RECORDS:
            return None
        rounds = running.get(line) or running.setdefault(line, _Rounds(loop))
        code, own = frame.f_code, frame.f_locals
        local = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        values = {
            name: own.get(name, UNBOUND) if name in local else look_up(frame.f_globals, name)
            for name in loop.names
        }
        glances = {name: _glance(value) for name, value in values.items()}
        rounds.first = rounds.first or glances
        rounds.changed.update(name for name in glances if glances[name] != rounds.first[name])
        rounds.count += 1
        if (frame.f_lasti, glances) != rounds.glance:
            # Brent's method: the mark moves ever more rarely, so a cycle of any length meets it.
            if rounds.count >= rounds.next_mark:
                rounds.glance, rounds.state = (frame.f_lasti, glances), None
                rounds.next_mark *= 2
            return None
        # A comprehension's variable can have the name of a global that the loop reads too.
        unbound = [name for name in code.co_names if values.get(name) is UNBOUND]
        hidden = [look_up(frame.f_globals, name) for name in unbound]
        earlier, state = rounds.state, self._written([*values.values(), *hidden])
        if earlier is None or state is None or earlier.record != state.record:
            rounds.state, rounds.count = state, 0
            return None
        # A glance says all about a number or a string. Of the rest, more is known after one turn.
        still = [
            name
            for name in loop.tested
            if name in local
            and name not in rounds.changed
            and values[name] is not UNBOUND
            and name != "self"
            and (rounds.count == 1 or id(type(values[name])) in SCALARS)
        ]
        return {"line": line, "turns": rounds.count, "unchanged": still}

    def _written(self, roots: list[object]) -> State | None:
        source, began = self._source, clock()
        self._records += 1
        try:
            state = State(roots, source.words, source.by_identity, began + self._seconds)
        except Unsure:
            return None
        finally:
            self._seconds -= clock() - began
        return None if state.has_set and source.takes_from_sets else state


def _glance(value: Any) -> object:
    kind = id(type(value))
    if kind in SCALARS or type(value) is float:
        return kind, value
    if type(value) is tuple:
        return [each for each in value[:8] if id(type(each)) in SCALARS]
    return len(value) if kind in _SIZED else id(value)


def _names(tree: ast.AST) -> tuple[str, ...]:
    found = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    found.sort(key=lambda node: (node.lineno, node.col_offset))
    return tuple(dict.fromkeys(node.id for node in found))


def _is_plain(loop: ast.While) -> bool:
    """Whether its first line is only ever reached with no expression half worked out."""
    tests = loop.test.values if isinstance(loop.test, ast.BoolOp) else [loop.test]
    parts: list[ast.expr | ast.stmt] = [*tests, *loop.body]
    for part in parts:
        if part.lineno == loop.lineno and (
            part.end_lineno != loop.lineno
            or any(isinstance(node, _COMPREHENSIONS) for node in ast.walk(part))
        ):
            return False
    return not any(isinstance(node, _NOT_FOLLOWED) for node in ast.walk(loop))


def _compares_identity(node: ast.AST) -> bool:
    return isinstance(node, ast.Compare) and any(
        isinstance(operator, ast.Is | ast.IsNot)
        and not (isinstance(right, ast.Constant) and right.value is None)
        for operator, right in zip(node.ops, node.comparators, strict=True)
    )
