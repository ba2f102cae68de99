"""Puts a method together from its types."""

from judge.values.edges import Edges
from judge.values.inputs import Parameter
from judge.values.names import parse_type
from judge.values.networks import arguments_of
from judge.values.references import Reference
from judge.values.signature import Function, Method
from judge.values.void import VOID


def check_method(method: Method) -> Method:
    """The method, or ValueError with words for its author."""
    types = {parameter.name: parameter.type for parameter in method.parameters}
    if VOID in types.values():
        raise ValueError("a parameter cannot be void")
    for kind in (*types.values(), method.returns):
        if isinstance(kind, Reference):
            if kind.within not in types:
                raise ValueError(f"within names {kind.within}, which is not a parameter")
            kind.require_owner(types[kind.within])
    if isinstance(method.returns, Edges):
        raise ValueError("an answer that lists edges is an int[][]")
    arguments_of(method.parameters)
    if isinstance(method.returns, Reference) and not method.returns.passed:
        raise ValueError("a method cannot return a cycle")
    if method.changes is not None and not method.parameters[method.changes].type.depth:
        raise ValueError("changes must name a list, a linked list or a tree")
    return method


def function(name: str, returns: str, /, **parameters: str) -> Function:
    """A signature with no constraints, as in `function("add", "int", a="int", b="int")`."""
    given = tuple(Parameter(each, parse_type(kind)) for each, kind in parameters.items())
    return Function(Method(name, given, parse_type(returns)))
