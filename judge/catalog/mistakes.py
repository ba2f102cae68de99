"""A problem's known mistakes, from its mistakes.toml: each a wrong program, and a sentence."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from judge.catalog.errors import InputError, ProblemError
from judge.catalog.files import read_text
from judge.catalog.problem import Problem
from judge.catalog.tables import Table, Text, read_table
from judge.languages import BY_EXTENSION
from judge.values import Args, Value

FILE = "mistakes.toml"
_Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+$")]
_Input = list[Any] | Text


class _EditTable(Table):
    old: Annotated[str, StringConstraints(min_length=1)]
    new: str


class _EditsTable(Table):
    old: Annotated[str, StringConstraints(min_length=1)] | None = None
    new: str | None = None
    edits: list[_EditTable] = []  # noqa: RUF012 (pydantic copies it)
    fails_on: _Input | None = None

    @model_validator(mode="after")
    def _is_paired(self) -> Self:
        if (self.old is None) != (self.new is None):
            raise ValueError("needs both old and new")
        return self


class _MistakeTable(_EditsTable):
    name: _Name | None = None
    of: Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+(\.[a-z]+)?$")] | None = None
    sample: _Name | None = None
    says: Text | None = None
    verdict: Literal["wrong_answer", "runtime_error", "time_limit", "memory_limit"] = "wrong_answer"
    shows: Literal["duplicates"] | None = None
    variants: list[_EditsTable] = []  # noqa: RUF012

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.sample is None) != bool(self.name and self.of and (self.old or self.edits)):
            raise ValueError("needs name, of and an edit, or else sample")
        return self

    @model_validator(mode="after")
    def _has_evidence(self) -> Self:
        if self.shows and not (self.says and self.verdict in ("time_limit", "memory_limit")):
            raise ValueError("shows needs says, and a verdict of time_limit or memory_limit")
        return self


class _MistakesTable(Table):
    probes: list[_Input] = []  # noqa: RUF012
    no_answer: list[Any] = []  # noqa: RUF012
    mistakes: Annotated[list[_MistakeTable], Field(min_length=1)]


@dataclass(frozen=True)
class Specimen:
    """A program that makes one mistake. `sample` is its file, or its parent's, if it has one."""

    name: str
    language: str
    source: str
    verdict: str
    says: str | None
    fails_on: Args | None
    sample: Path | None = None
    is_variant: bool = False
    # For a broken limit: what the judge must see of the running code, to give the sentence.
    shows: str | None = None


@dataclass(frozen=True)
class Mistakes:
    """`probes` are those that the author chose. `no_answer` are the values of code that gave up."""

    probes: tuple[Args, ...]
    no_answer: tuple[Value, ...]
    programs: tuple[Specimen, ...]

    @property
    def specimens(self) -> list[Specimen]:
        """Those that a learner's answers can be compared with."""
        wrong = [each for each in self.programs if each.verdict == "wrong_answer"]
        return [each for each in wrong if each.says and each.language == "python"]

    @property
    def given_probes(self) -> list[Args]:
        probes = [*self.probes, *(each.fails_on for each in self.specimens if each.fails_on)]
        return list({json.dumps(args): args for args in probes}.values())


def read_mistakes(problem: Problem) -> Mistakes | None:
    """None if the problem lists none. Raises ProblemError."""
    file = problem.folder / FILE
    if not file.exists():
        return None
    table = read_table(file, _MistakesTable)
    probes = [_valid(problem, f"probes[{n}]", typed) for n, typed in enumerate(table.probes)]
    programs: list[Specimen] = []
    for index, mistake in enumerate(table.mistakes):
        field = f"mistakes[{index}]"
        base = _base_file(problem, field, mistake)
        name, sample = mistake.name or base.stem, base if mistake.sample else None
        if any(name == each.name or (each.says and each.says == mistake.says) for each in programs):
            raise ProblemError(file, field, "its name, its sample or its sentence is used twice")
        if mistake.shows and any(each.shows == mistake.shows for each in programs):
            raise ProblemError(file, f"{field}.shows", "an earlier mistake shows the same")
        language, source = BY_EXTENSION[base.suffix], read_text(base).replace("\r\n", "\n")
        right = Specimen(name, language, source, mistake.verdict, mistake.says, None, sample)
        right = replace(right, shows=mistake.shows)
        programs.append(wrong := _edited(problem, field, right, mistake, base.name))
        for number, variant in enumerate(mistake.variants):
            named = replace(wrong, name=f"{name} (variant {number + 1})", is_variant=True)
            within = sample.name if sample else f"the program {name}"
            programs.append(_edited(problem, f"{field}.variants[{number}]", named, variant, within))
    return Mistakes(tuple(probes), tuple(table.no_answer), tuple(programs))


def _base_file(problem: Problem, field: str, mistake: _MistakeTable) -> Path:
    if mistake.sample:
        sample = problem.folder / "solutions" / "wrong_answer" / f"{mistake.sample}.py"
        if sample.is_file():
            return sample
        field, reason = f"{field}.sample", f"solutions/wrong_answer/ has no {sample.name}"
    else:
        named = Path(mistake.of or "")
        ending = named.suffix or ".py"
        if ending in BY_EXTENSION and (found := problem.approach_file(named.stem, ending)):
            return found
        field, reason = f"{field}.of", f"solutions/accepted/ has no {named.stem}{ending}"
    raise ProblemError(problem.folder / FILE, field, reason)


def _edited(
    problem: Problem, field: str, program: Specimen, table: _EditsTable, within: str
) -> Specimen:
    edits = {f"{field}.old": (table.old, table.new or "")} if table.old else {}
    edits |= {f"{field}.edits[{n}].old": (e.old, e.new) for n, e in enumerate(table.edits)}
    source = program.source
    for place, (old, new) in edits.items():
        if source.count(old) != 1:
            raise ProblemError(problem.folder / FILE, place, f"must occur once in {within}")
        source = source.replace(old, new)
    typed = table.fails_on
    fails_on = None if typed is None else _valid(problem, f"{field}.fails_on", typed)
    return replace(program, source=source, fails_on=fails_on)


def _valid(problem: Problem, field: str, typed: str | Args) -> Args:
    try:
        return problem.read_input(typed)
    except InputError as error:
        raise ProblemError(problem.folder / FILE, field, str(error)) from None
