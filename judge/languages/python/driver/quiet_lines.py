"""Finds the lines that cannot change an object, after which a recording need not look at any.

An operator or a name may lead to a function of the solution's, but that has lines of its own.
At worst, a change is seen one line late.
"""

import ast

# No subscript, which adds to a defaultdict, and no `+=`, which extends a list.
_HARMLESS = (
    *(ast.Name, ast.Constant, ast.Tuple, ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.Compare),
    *(ast.operator, ast.boolop, ast.unaryop, ast.cmpop, ast.expr_context, ast.Call),
)


def quiet_lines(source: str) -> set[int]:
    """Headers of `if`, `while` and `for … in range` that only count and compare."""
    quiet = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.If(header)
                | ast.While(header)
                | ast.For(ast.Name(), ast.Call(ast.Name("range")) as header)
            ) if node.body[0].lineno > node.lineno and all(map(_is_harmless, ast.walk(header))):
                quiet.add(node.lineno)
    return quiet


def _is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in ("range", "len")
    return isinstance(node, _HARMLESS)
