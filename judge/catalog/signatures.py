"""The schema of problem.toml's [signature], and the signature that it declares."""

import keyword
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, StringConstraints, model_validator

from judge.catalog.tables import Positive, Table, Text
from judge.values import (
    CallSequence,
    Function,
    Method,
    Parameter,
    RoundTrip,
    Signature,
    ValueType,
    parse_type,
)
from judge.values.declaring import check_method
from judge.values.names import ONLY_WITHIN
from judge.values.stated import Stated


def _identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or name == "self":
        raise ValueError(f"{name!r} cannot be a name in code")
    return name


def _type_name(text: str) -> str:
    if text not in ONLY_WITHIN:
        parse_type(text)
    return text


def _number(value: object) -> float:
    """Keeps an integer whole, where pydantic's float would round a large one."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("must be a number")
    return value


def _ordered(pair: list[float]) -> list[float]:
    if len(pair) != 2 or not pair[0] <= pair[1]:
        raise ValueError("must be [lowest, highest]")
    return pair


Name = Annotated[str, AfterValidator(_identifier)]
TypeName = Annotated[str, AfterValidator(_type_name)]
Number = Annotated[float, PlainValidator(_number)]
Lengths = Annotated[list[int], AfterValidator(_ordered)]


class ParameterTable(Table):
    name: Name
    type: TypeName
    range: Annotated[list[Number], AfterValidator(_ordered)] | None = None
    lengths: list[Lengths] = []  # noqa: RUF012 (pydantic copies it)
    alphabet: Annotated[str, StringConstraints(min_length=1)] | None = None
    must_be: list[str] = []  # noqa: RUF012
    total: Positive | None = None
    within: Name | None = None

    @cached_property
    def parameter(self) -> Parameter:
        stated = Stated(
            self.type, self.range, self.lengths, self.alphabet, self.must_be, self.total
        )
        bounded = parse_type(self.type, self.within).bounded(stated)
        stated.finish()
        return Parameter(self.name, bounded)

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        """Every input has a largest size, so that no learner's case can swamp the reference."""
        _ = self.parameter
        return self


class RelationTable(Table):
    rule: Text
    text: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_just_the_rule(cls, value: object) -> object:
        return {"rule": value} if isinstance(value, str) else value


class MethodTable(Table):
    method: Name | None = None
    returns: TypeName | None = None
    parameters: list[ParameterTable] = []  # noqa: RUF012
    returns_within: Name | None = None
    changes: Name | None = None
    order: Literal["exact", "any", "deep"] = "exact"
    tolerance: Annotated[float, Field(ge=0, lt=1)] = 1e-6

    @property
    def given(self) -> tuple[Parameter, ...]:
        return tuple(table.parameter for table in self.parameters)

    def declared(self) -> Method:
        if self.method is None or self.returns is None:
            raise ValueError(f"{'returns' if self.method else 'method'} is missing")
        given, names = list(self.given), [table.name for table in self.parameters]
        changes = None
        if self.changes is not None:
            if self.changes not in names or self.returns != "void":
                raise ValueError('changes must name a parameter, and needs returns = "void"')
            changes = names.index(self.changes)
            given[changes] = replace(given[changes], type=self._compared(given[changes].type))
        returns = self._compared(parse_type(self.returns, self.returns_within))
        return check_method(Method(self.method, tuple(given), returns, changes))

    def _compared(self, kind: ValueType) -> ValueType:
        compared = kind.compared(self.order, self.tolerance)
        if self.order != "exact" and compared == kind.compared("exact", self.tolerance):
            raise ValueError(f"order is for a list, and the answer is {kind}")
        return compared


class DecoderTable(Table):
    method: Name
    parameter: Name


class SignatureTable(MethodTable):
    """With `methods` it is a class, whose constructor takes `parameters`."""

    class_name: Name = Field("Solution", alias="class")
    methods: list[MethodTable] = []  # noqa: RUF012
    calls: Lengths | None = None
    decoder: DecoderTable | None = None
    relations: list[RelationTable] = []  # noqa: RUF012
    # The words for `valid` in cases.py.
    valid: Text | None = None

    @cached_property
    def signature(self) -> Signature:
        if self.methods:
            return self._call_sequence()
        if self.calls:
            raise ValueError("calls is for a class with methods")
        method = self.declared()
        if not method.parameters:
            raise ValueError("parameters needs at least one")
        if self.decoder:
            if len(method.parameters) != 1 or str(method.returns) != "string":
                raise ValueError("an encoder takes one parameter and returns a string")
            (value,), decoder = method.parameters, self.decoder
            return RoundTrip(self.class_name, method.name, decoder.method, value, decoder.parameter)
        if self.returns == "void" and method.changes is None:
            raise ValueError("a void method needs changes, the parameter that holds the answer")
        return Function(method, self.class_name)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        _ = self.signature
        return self

    def _call_sequence(self) -> CallSequence:
        if self.method or self.returns or self.decoder or self.changes:
            raise ValueError("a class with methods takes no method, returns, decoder or changes")
        if self.calls is None:
            raise ValueError("a class needs calls = [fewest, most]")
        members = tuple(table.declared() for table in self.methods)
        if len({self.class_name, *(each.name for each in members)}) <= len(members):
            raise ValueError("each of the methods needs a name of its own")
        if any(each.changes is not None for each in members) or any(
            parameter.within for table in (self, *self.methods) for parameter in table.parameters
        ):
            raise ValueError("a class's methods take neither changes nor within")
        return CallSequence(self.class_name, members, (self.calls[0], self.calls[1]), self.given)
