"""A problem's known mistakes, from its mistakes.toml, and the inputs that tell them apart."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from judge.catalog.errors import InputError, ProblemError
from judge.catalog.files import read_text
from judge.catalog.metadata import Table, Text, read_table
from judge.catalog.problem import Problem
from judge.languages.signature import Args, Value


class _VariantTable(Table):
    old: Annotated[str, StringConstraints(min_length=1)]
    new: str
    fails_on: list[Any]


class _MistakeTable(Table):
    sample: Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+$")]
    says: Text
    fails_on: list[Any]
    variants: list[_VariantTable] = []  # noqa: RUF012 (pydantic copies it)


class _MistakesTable(Table):
    probes: Annotated[list[list[Any]], Field(min_length=1)]
    no_answer: list[Any] = []  # noqa: RUF012
    mistakes: Annotated[list[_MistakeTable], Field(min_length=1)]


@dataclass(frozen=True)
class Specimen:
    """A Python program that makes one mistake: a sample, or a variant of it."""

    name: str
    sample: Path
    source: str
    says: str
    fails_on: Args


@dataclass(frozen=True)
class Mistakes:
    """`probes` include each `fails_on`. `no_answer` are the values of code that has given up."""

    probes: tuple[Args, ...]
    no_answer: tuple[Value, ...]
    specimens: tuple[Specimen, ...]


def read_mistakes(problem: Problem) -> Mistakes | None:
    """None if the problem lists none. Raises ProblemError."""
    file = problem.folder / "mistakes.toml"
    if not file.exists():
        return None
    table = read_table(file, _MistakesTable)

    def valid(field: str, args: Args) -> Args:
        try:
            return problem.read_input(args)
        except InputError as error:
            raise ProblemError(file, field, str(error)) from None

    probes = [valid(f"probes[{index}]", args) for index, args in enumerate(table.probes)]
    specimens: list[Specimen] = []
    for index, mistake in enumerate(table.mistakes):
        field, says = f"mistakes[{index}]", mistake.says
        sample = problem.folder / "solutions" / "wrong_answer" / f"{mistake.sample}.py"
        if not sample.is_file():
            reason = f"solutions/wrong_answer/ has no {sample.name}"
            raise ProblemError(file, f"{field}.sample", reason)
        if any(sample == other.sample or says == other.says for other in specimens):
            raise ProblemError(file, field, "its sample or its sentence is used twice")
        source, fails_on = read_text(sample), valid(f"{field}.fails_on", mistake.fails_on)
        specimens.append(Specimen(mistake.sample, sample, source, says, fails_on))
        for number, variant in enumerate(mistake.variants):
            within = f"{field}.variants[{number}]"
            if source.count(variant.old) != 1:
                raise ProblemError(file, f"{within}.old", f"must occur once in {sample.name}")
            name = f"{mistake.sample} (variant {number + 1})"
            fails_on = valid(f"{within}.fails_on", variant.fails_on)
            edited = source.replace(variant.old, variant.new)
            specimens.append(Specimen(name, sample, edited, says, fails_on))
    probes += [specimen.fails_on for specimen in specimens]
    distinct = {json.dumps(args): args for args in probes}
    return Mistakes(tuple(distinct.values()), tuple(table.no_answer), tuple(specimens))
