"""Recognises source that plainly keeps nothing from one case to the next."""

import ast

from judge.languages.python.syntax import tree_of

_MODULES = {"bisect", "collections", "functools", "heapq", "itertools", "math", "typing"}
# These reach state that is not the source's own, or reach its own in roundabout ways.
_ROUNDABOUT = {"globals", "vars", "setattr", "getattr", "exec", "eval", "type", "sys", "gc"}
_ROUNDABOUT |= {"random", "randint", "randrange", "choice", "shuffle", "sample", "threading"}


def keeps_no_state(source: str) -> bool:
    """False whenever it is in doubt."""
    if (tree := tree_of(source)) is None:
        return False
    every = list(ast.walk(tree))
    tables: set[str] = set()
    plain = all(_is_plain(statement, tables) for statement in tree.body)
    # A list outside the methods may be looped over, and nothing else.
    looped = {node.iter for node in every if isinstance(node, ast.For | ast.comprehension)}
    inside = [n for top in tree.body if not _assigned(top) for n in ast.walk(top)]
    uses = [node for node in inside if isinstance(node, ast.Name) and node.id in tables]
    return plain and looped.issuperset(uses) and not any(map(_may_keep, every))


def _assigned(statement: ast.stmt) -> list[ast.expr]:
    if isinstance(statement, ast.AugAssign):
        return [statement.target]
    return statement.targets if isinstance(statement, ast.Assign) else []


def _is_plain(statement: ast.stmt, tables: set[str]) -> bool:
    match statement:
        case ast.ClassDef(body=body, bases=[], keywords=[], decorator_list=[]):
            return all(not _assigned(each) and _is_plain(each, tables) for each in body)
        case ast.FunctionDef(args=args, decorator_list=[]):
            defaults = [*args.defaults, *filter(None, args.kw_defaults)]
            return all(map(_is_constant, defaults))
        case ast.Assign(value=value) | ast.AugAssign(value=value):
            names = [each.id for each in _assigned(statement) if isinstance(each, ast.Name)]
            if len(names) != len(_assigned(statement)):
                return False
            if isinstance(value, ast.List):
                tables.update(names)
                return all(map(_is_constant, value.elts))
            if isinstance(value, ast.ListComp):
                tables.update(names)
                return _is_constant(value.elt, (ast.Name,)) and _is_over_tables(value, tables)
            return _is_constant(value)
        case ast.Import() | ast.ImportFrom() | ast.Expr(value=ast.Constant()):
            return True
    return False


def _is_over_tables(made: ast.ListComp, tables: set[str]) -> bool:
    """As in `[(-dx, -dy) for dx, dy in MOVES]`."""
    used = {node.id for node in ast.walk(made.elt) if isinstance(node, ast.Name)}
    return used.isdisjoint(tables) and all(
        isinstance(each.iter, ast.Name) and each.iter.id in tables and not each.ifs
        for each in made.generators
    )


def _is_constant(value: ast.expr, also: tuple[type, ...] = ()) -> bool:
    kinds = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load)
    return all(isinstance(node, kinds + also) for node in ast.walk(value))


def _may_keep(node: ast.AST) -> bool:
    match node:
        case ast.Global():
            return True
        case ast.Import(names=names):
            return any(each.name not in _MODULES for each in names)
        case ast.ImportFrom(module=module):
            return module not in _MODULES
        case ast.Name(id=name):
            return name in _ROUNDABOUT or name.startswith("__")
        case ast.Attribute(attr=name) if name.startswith("__"):
            return True
        case ast.Attribute(value=owner, ctx=ast.Store()):
            return not (isinstance(owner, ast.Name) and owner.id == "self")
    return False
