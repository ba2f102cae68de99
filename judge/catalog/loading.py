"""Turns one folder's metadata into a Problem."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from judge.catalog.errors import InputError, ProblemError
from judge.catalog.inputs import parse_value
from judge.catalog.metadata import ExampleTable, InputTable, MeasuredLimits, Metadata, read_metadata
from judge.catalog.parsed import Parse
from judge.catalog.problem import Approach, EdgeCase, Example, Problem, Similar, StatedLimits
from judge.catalog.relations import Relation
from judge.catalog.tables import read_table
from judge.values import Args

METADATA, MEASURED_LIMITS = "problem.toml", "limits.toml"
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def require_slug(name: str, blamed: Path) -> None:
    if not SLUG.fullmatch(name):
        raise ProblemError(blamed, None, "name the folder with a-z, 0-9 and single hyphens")


def load_problem(folder: Path, parse: Parse = tomllib.loads) -> Problem:
    """Read one folder's metadata, and run none of its code. Raises ProblemError."""
    require_slug(folder.name, folder)
    file = folder / METADATA
    meta = read_metadata(file, parse)
    approaches = [approach.name for approach in meta.approaches]
    _require_distinct(file, "approaches", approaches)
    _require_distinct(file, "signature.parameters", [p.name for p in meta.signature.parameters])
    for field in ("reference", "independent"):
        if getattr(meta, field) not in (None, *approaches):
            raise ProblemError(file, field, f"must be one of {', '.join(approaches)}")
    problem = Problem(
        slug=folder.name,
        title=meta.title,
        difficulty=meta.difficulty,
        topics=tuple(meta.topics),
        pattern=meta.pattern,
        target_minutes=meta.target_minutes,
        leetcode=meta.leetcode,
        order=meta.order,
        folder=folder,
        signature=meta.signature.signature,
        limits=StatedLimits(**dict(meta.limits or {})),
        measured_limits={} if meta.limits else _measured_limits(folder / MEASURED_LIMITS, parse),
        relations=_relations(file, meta),
        valid_text=meta.signature.valid,
        reference_name=meta.reference,
        independent_name=meta.independent,
        suite_plan=meta.suite,
        examples=(),
        edge_cases=(),
        similar=tuple(Similar(**dict(table)) for table in meta.similar),
        approaches=tuple(Approach(**dict(table)) for table in meta.approaches),
    )
    examples = (_example(problem, f"examples[{n}]", each) for n, each in enumerate(meta.examples))
    edge_cases = (
        EdgeCase(_input(problem, f"edge_cases[{n}]", each), each.why)
        for n, each in enumerate(meta.edge_cases)
    )
    return replace(problem, examples=tuple(examples), edge_cases=tuple(edge_cases))


def _require_distinct(file: Path, field: str, names: list[str]) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise ProblemError(file, f"{field}[{index}].name", f"{name} is used twice")


def _measured_limits(file: Path, parse: Parse) -> dict[str, StatedLimits]:
    tables = read_table(file, MeasuredLimits, parse).languages if file.exists() else {}
    return {language: StatedLimits(**dict(table)) for language, table in tables.items()}


def _relations(file: Path, meta: Metadata) -> tuple[Relation, ...]:
    names = [parameter.name for parameter in meta.signature.signature.parameters]
    relations = []
    for index, table in enumerate(meta.signature.relations):
        try:
            relation = Relation.parse(table.rule, names)
            relations.append(replace(relation, text=table.text or relation.text))
        except (ValueError, SyntaxError, RecursionError, MemoryError) as error:
            raise ProblemError(file, f"signature.relations[{index}]", str(error)) from None
    return tuple(relations)


def _input(problem: Problem, field: str, table: InputTable) -> Args:
    file, field = problem.folder / METADATA, f"{field}.{'input' if table.input else 'args'}"
    try:
        return problem.read_input(table.input or table.args or [], run_scripts=False)
    except InputError as error:
        raise ProblemError(file, field, str(error)) from None
    except Exception as error:  # A relation is the author's Python, and may raise anything.
        reason = f"{type(error).__name__} on {field}: {error}"
        raise ProblemError(file, "signature.relations", reason) from None


def _example(problem: Problem, field: str, table: ExampleTable) -> Example:
    file, args = problem.folder / METADATA, _input(problem, field, table)
    field += ".output" if table.output or (table.input and table.expected is None) else ".expected"
    if (table.output is None) == (table.expected is None):
        raise ProblemError(
            file, field, "give either output or expected" if table.output else "missing"
        )
    try:
        expected = parse_value(table.output) if table.output else table.expected
    except InputError as error:
        raise ProblemError(file, field, str(error)) from None
    if misfit := problem.signature.answer(args).misfit(expected):
        raise ProblemError(file, field, misfit.of("the answer"))
    return Example(args, expected, table.explanation)
