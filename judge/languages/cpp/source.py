"""C++ source as text: the starter code, the call into it, and pasted code made fit to compile."""

import re

from judge.languages import pasted
from judge.languages.signature import Scalar, Signature, ValueType

_TYPES = {
    Scalar.INT: "int",
    Scalar.LONG: "long long",
    Scalar.FLOAT: "double",
    Scalar.BOOL: "bool",
    Scalar.STRING: "string",
}
# An unfinished literal also matches, so that no part of the text is scanned twice.
_LITERALS = re.compile(
    r"""//[^\n]*
    | /\*.*?(?:\*/|\Z)
    | \b(?:u8|[uUL])?R"(?P<tag>[^\s()\\]{0,16})\( .*? (?:\)(?P=tag)"|\Z)
    | "(?:\\.|[^\\"\n])*"?
    | \b\d[\w']*
    | '(?:\\.|[^\\'\n])*'?
    """,
    re.S | re.X,
)
_CALL = """\
namespace knightschool {{
struct Call {{
    template <class S> using Declared = decltype(parameters(&S::{method}));
    template <class S, class... A>
    auto operator()(S& s, A&... a) -> decltype(s.{method}(a...)) {{ return s.{method}(a...); }}
}};
void answer_case() {{ answer<Call, Solution, Types<{types}>>(); }}
}}
"""


def starter(signature: Signature) -> str:
    return f"class Solution {{\npublic:\n    {declaration(signature)} {{\n        \n    }}\n}};\n"


def declaration(signature: Signature) -> str:
    parameters = ", ".join(
        f"{_spell(each.type)}{'&' * bool(each.type.depth)} {each.name}"
        for each in signature.parameters
    )
    return f"{_spell(signature.returns)} {signature.method}({parameters})"


def call(signature: Signature) -> str:
    """The header that joins prelude.hpp to this signature's method."""
    types = ", ".join(_spell(each.type) for each in signature.parameters)
    return _CALL.format(method=signature.method, types=types)


def tidy(source: str) -> str:
    return pasted.tidy(source, _LITERALS)


def bare(source: str) -> str:
    """Without comments and literals. Every line keeps its number."""
    return _LITERALS.sub(lambda literal: " " + "\n" * literal[0].count("\n"), source)


def _spell(kind: ValueType) -> str:
    return "vector<" * kind.depth + _TYPES[kind.scalar] + ">" * kind.depth
