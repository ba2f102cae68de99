"""Small changes to a right solution, of the kinds that people make by accident."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

_INSTEAD: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.NotEq),
    ast.LtE: (ast.Lt,),
    ast.Gt: (ast.GtE, ast.NotEq),
    ast.GtE: (ast.Gt,),
    ast.Eq: (ast.LtE, ast.GtE),
    ast.NotEq: (ast.Lt, ast.Gt),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_SIDES = {"left": "right", "right": "left"}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Break, ast.Continue)
_WIDE = re.compile(r"\b(?:long long|long|int64_t)\b")


@dataclass(frozen=True)
class Mutant:
    change: str
    source: str


def mutants_of(language: str, source: str) -> Iterator[Mutant]:
    """Logic is mutated in Python, which needs no compiler, and integer width in the others."""
    if language == "python":
        yield from {mutant.source: mutant for mutant in _python_mutants(source)}.values()
    elif _WIDE.search(source):
        yield Mutant("every 64-bit integer as int", _WIDE.sub("int", source))


def _python_mutants(source: str) -> Iterator[Mutant]:
    tree = ast.parse(source)
    for parent in list(ast.walk(tree)):
        for name, held in ast.iter_fields(parent):
            for node in held if isinstance(held, list) else [held]:
                for other in _changed(node):
                    swapped = isinstance(held, list) and [other if n is node else n for n in held]
                    setattr(parent, name, swapped or other)
                    was, now = (ast.unparse(each).split("\n")[0] for each in (node, other))
                    mutant = Mutant(f"line {node.lineno}: `{was}` as `{now}`", ast.unparse(tree))
                    setattr(parent, name, held)
                    yield mutant


def _changed(node: object) -> Iterator[ast.AST]:
    match node:
        case ast.Expr(value=ast.Constant()):
            return
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Compare(ops=operators):
            for n, operator in enumerate(operators):
                for kind in _INSTEAD.get(type(operator), ()):
                    comparison = deepcopy(node)
                    comparison.ops[n] = kind()
                    yield comparison
        case ast.BinOp() | ast.BoolOp():
            if isinstance(node, ast.BoolOp):
                parts = node.values
                yield from (ast.BoolOp(node.op, [p for p in parts if p is not q]) for q in parts)
            for kind in _INSTEAD.get(type(node.op), ()):
                operation = deepcopy(node)
                operation.op = kind()
                yield operation
        case ast.If(test=test) | ast.IfExp(test=test) if not isinstance(test, ast.Constant):
            unguarded = deepcopy(node)
            unguarded.test = ast.Constant(True)
            yield unguarded
        case ast.AugAssign(target=target, value=value):
            yield ast.copy_location(ast.Assign([target], value), node)
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
        case ast.Attribute(value=owner, attr=name) if name in _SIDES:
            yield ast.Attribute(owner, _SIDES[name])
        case ast.Name(id=name) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name])
        case ast.Call(func=ast.Name(id="range"), args=bounds):
            for n, bound in enumerate(bounds[:2]):
                for step in (ast.Add(), ast.Sub()):
                    call = deepcopy(node)
                    call.args[n] = ast.BinOp(bound, step, ast.Constant(1))
                    yield call
    if isinstance(node, _DROPPABLE):
        yield ast.Pass()
