"""The schema of problem.toml."""

import keyword
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationError,
    model_validator,
)

from judge.catalog.errors import ProblemError
from judge.catalog.files import read_text
from judge.catalog.parsed import Parse
from judge.languages.signature import Scalar, ValueType


def _identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or name == "self":
        raise ValueError(f"{name!r} cannot be a name in code")
    return name


def _type_name(text: str) -> str:
    return str(ValueType.parse(text))


def _number(value: object) -> float:
    """Keeps an integer whole, where pydantic's float would round a large one."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("must be a number")
    return value


def _ordered(pair: list[float]) -> list[float]:
    if len(pair) != 2 or not pair[0] <= pair[1]:
        raise ValueError("must be [lowest, highest]")
    return pair


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _words(text: str) -> str:
    """A pasted no-break space would make two topics of one."""
    if not text.strip():
        raise ValueError("is empty")
    return text.replace("\N{NO-BREAK SPACE}", " ").strip()


Difficulty = Annotated[Literal["easy", "medium", "hard"], BeforeValidator(_lower_case)]
Text = Annotated[str, AfterValidator(_words)]
Name = Annotated[str, AfterValidator(_identifier)]
TypeName = Annotated[str, AfterValidator(_type_name)]
Number = Annotated[float, PlainValidator(_number)]
Positive = Annotated[int, Field(gt=0)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Table(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class ParameterTable(Table):
    name: Name
    type: TypeName
    range: Annotated[list[Number], AfterValidator(_ordered)] | None = None
    lengths: list[Annotated[list[int], AfterValidator(_ordered)]] = []
    alphabet: Annotated[str, StringConstraints(min_length=1)] | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        """Every input has a largest size, so that no learner's case can swamp the reference."""
        kind = ValueType.parse(self.type)
        numeric = kind.scalar not in (Scalar.BOOL, Scalar.STRING)
        if numeric != (self.range is not None):
            raise ValueError(f"{kind} {'needs a' if numeric else 'takes no'} range")
        levels = kind.depth + (kind.scalar is Scalar.STRING)
        if len(self.lengths) != levels:
            raise ValueError(f"{kind} needs {levels} [lowest, highest] in lengths")
        if self.alphabet and kind.scalar is not Scalar.STRING:
            raise ValueError(f"{kind} takes no alphabet")
        return self


class RelationTable(Table):
    rule: Text
    text: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_just_the_rule(cls, value: object) -> object:
        return {"rule": value} if isinstance(value, str) else value


class SignatureTable(Table):
    method: Name
    returns: TypeName
    parameters: Annotated[list[ParameterTable], Field(min_length=1)]
    relations: list[RelationTable] = []
    tolerance: Annotated[float, Field(ge=0, lt=1)] = 1e-6


class LimitsTable(Table):
    case_seconds: Seconds
    total_seconds: Seconds
    memory_mb: Positive = 512

    @model_validator(mode="after")
    def _total_covers_a_case(self) -> Self:
        if self.total_seconds < self.case_seconds:
            raise ValueError("total_seconds is less than case_seconds")
        return self


class ExampleTable(Table):
    args: list[Any]
    expected: Any
    explanation: Text


class EdgeCaseTable(Table):
    args: list[Any]
    why: Text


class ApproachTable(Table):
    name: Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+$")]
    title: Text
    time: Text
    space: Text


class SimilarTable(Table):
    title: Text
    difficulty: Difficulty
    why: Text
    leetcode: Positive | None = None
    slug: Text | None = None


class Metadata(Table):
    title: Text
    difficulty: Difficulty
    topics: Annotated[list[Text], Field(min_length=1)]
    pattern: Text
    target_minutes: Positive
    leetcode: Positive | None = None
    order: int | None = None
    signature: SignatureTable
    limits: LimitsTable
    examples: Annotated[list[ExampleTable], Field(min_length=1)]
    edge_cases: list[EdgeCaseTable] = []
    approaches: list[ApproachTable] = []
    similar: list[SimilarTable] = []


T = TypeVar("T", bound=Table)


def read_metadata(file: Path, parse: Parse = tomllib.loads) -> Metadata:
    return read_table(file, Metadata, parse)


def read_table(file: Path, schema: type[T], parse: Parse = tomllib.loads) -> T:
    text = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    try:
        return schema.model_validate(parse(text))
    except ValidationError as error:
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        field = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in fault["loc"])
        reason = {"extra_forbidden": "unknown key", "missing": "missing"}.get(
            fault["type"], fault["msg"].removeprefix("Value error, ")
        )
        if fault["type"] in ("literal_error", "int_type", "float_type", "string_type"):
            reason += f", not {fault['input']!a:.60}"
        raise ProblemError(file, field.removeprefix("."), reason) from None
    except (ValueError, RecursionError) as error:
        raise ProblemError(file, None, f"not valid TOML: {error}{_line_of(error, text)}") from None


def _line_of(error: Exception, text: str) -> str:
    """The line at fault, with look-alikes such as curly quotes and no-break spaces spelled out."""
    found = re.search(r"at line (\d+)", str(error))
    return ": " + ascii(text.split("\n")[int(found[1]) - 1][:80]) if found else ""
