"""The schema of problem.toml."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    model_validator,
)

from judge.catalog.parsed import Parse
from judge.catalog.signatures import SignatureTable
from judge.catalog.tables import Positive, Table, Text, read_table


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Difficulty = Annotated[Literal["easy", "medium", "hard"], BeforeValidator(_lower_case)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class LimitsTable(Table):
    case_seconds: Seconds
    total_seconds: Seconds
    memory_mb: Positive = 512

    @model_validator(mode="after")
    def _total_covers_a_case(self) -> Self:
        if self.total_seconds < self.case_seconds:
            raise ValueError("total_seconds is less than case_seconds")
        return self


class MeasuredLimits(Table):
    """limits.toml, which `problems limits` writes."""

    languages: dict[str, LimitsTable]


class SuiteTable(Table):
    derive: bool | None = None
    large: Annotated[int, Field(ge=0, le=20)] = 4


class InputTable(Table):
    """`input` is text, as people type it. TOML has no null, so `args` cannot hold a tree."""

    args: list[Any] | None = None
    input: Text | None = None

    @model_validator(mode="after")
    def _has_one_input(self) -> Self:
        if (self.args is None) == (self.input is None):
            raise ValueError("needs either input or args")
        return self


class ExampleTable(InputTable):
    expected: Any = None
    output: Text | None = None
    explanation: Text


class EdgeCaseTable(InputTable):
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
    reference: Text | None = None
    independent: Text | None = None
    limits: LimitsTable | None = None
    suite: SuiteTable = SuiteTable()
    examples: Annotated[list[ExampleTable], Field(min_length=1)]
    edge_cases: list[EdgeCaseTable] = Field(default=[])
    approaches: list[ApproachTable] = Field(default=[])
    similar: list[SimilarTable] = Field(default=[])


def read_metadata(file: Path, parse: Parse = tomllib.loads) -> Metadata:
    return read_table(file, Metadata, parse)
