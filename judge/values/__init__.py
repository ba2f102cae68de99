"""The types of arguments and answers, one module each, and the signatures made of them.

A type checks, compares, measures, generates and shrinks its values, and says how they are drawn.
Nothing outside this package asks which type it has in hand.
"""

from judge.values.base import Difference, Misfit, ValueType
from judge.values.declaring import function
from judge.values.drawing import Drawing, Mark
from judge.values.inputs import Inputs, Parameter
from judge.values.names import parse_type
from judge.values.notation import Args, Value, show
from judge.values.signature import CallSequence, Function, Method, RoundTrip, Signature

__all__ = [
    "Args",
    "CallSequence",
    "Difference",
    "Drawing",
    "Function",
    "Inputs",
    "Mark",
    "Method",
    "Misfit",
    "Parameter",
    "RoundTrip",
    "Signature",
    "Value",
    "ValueType",
    "function",
    "parse_type",
    "show",
]
