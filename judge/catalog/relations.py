"""A constraint written as a Python expression. It gives the text shown and the check made."""

import ast
import re
from dataclasses import dataclass, field
from types import CodeType

from judge.values import Value, show

_FUNCTIONS = {f.__name__: f for f in (abs, all, any, len, max, min, range, set, sorted, sum)}
_SYMBOLS = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", " ** ": "^", "*": "×", "-": "−"}
_STRING_OR_OPERATOR = re.compile(
    r"""'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|""" + "|".join(map(re.escape, _SYMBOLS))
)


@dataclass(frozen=True)
class Relation:
    """A Python expression over the parameters that must be true, such as `abs(a) + b <= 9`."""

    names: tuple[str, ...]
    text: str
    code: CodeType = field(repr=False)

    @classmethod
    def parse(cls, source: str, parameters: list[str]) -> "Relation":
        try:
            tree = ast.parse(source.strip(), mode="eval")
        except SyntaxError as error:
            raise ValueError(f"not a Python expression: {error.msg}") from None
        mentions = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        used = {node.id for node in mentions}
        loop_variables = {node.id for node in mentions if isinstance(node.ctx, ast.Store)}
        if unknown := used - loop_variables - set(parameters) - set(_FUNCTIONS):
            raise ValueError(
                f"{min(unknown)} is neither a parameter nor one of {', '.join(_FUNCTIONS)}"
            )
        names = tuple(name for name in parameters if name in used)
        if not names:
            raise ValueError("mentions no parameter")
        code = compile(tree, "<relation>", "eval")
        plain = ast.unparse(_AbsoluteBars().visit(tree))
        text = _STRING_OR_OPERATOR.sub(lambda match: _SYMBOLS.get(match[0], match[0]), plain)
        return cls(names, text, code)

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this constraint, or None."""
        try:
            # The expression is the problem author's, trusted as their reference solver is.
            holds = eval(self.code, {"__builtins__": _FUNCTIONS, **values})
        except (ArithmeticError, LookupError, TypeError, ValueError):
            holds = False  # `a[0] == 0` does not hold for an empty list.
        if holds:
            return None
        return ", ".join(f"{name} = {show(values[name])}" for name in self.names)


class _AbsoluteBars(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "abs" and len(node.args) == 1:
            return ast.Name(f"|{ast.unparse(node.args[0])}|")
        return node
