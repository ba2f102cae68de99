"""Finds problem folders and turns each one's metadata into a Problem."""

import os
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from judge.catalog.constraints import Alphabet, Constraint, Measure, Range, Relation
from judge.catalog.errors import InputError, ProblemError
from judge.catalog.metadata import SignatureTable, read_metadata
from judge.catalog.parsed import Parse, remembering_parser
from judge.catalog.problem import Approach, EdgeCase, Limits, Problem, Similar
from judge.catalog.values import type_fault
from judge.languages.signature import Parameter, Signature, ValueType

METADATA = "problem.toml"
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


class Catalog:
    """The problems under some roots. A root may also be one problem's own folder.

    `roots` are those that hold problems, and so may hold plans: each once, in the order given.
    """

    def __init__(self, roots: Iterable[Path]) -> None:
        given = dict.fromkeys(Path(os.path.realpath(root)) for root in roots)
        self.roots = tuple(root for root in given if not os.path.exists(root / METADATA))
        self.broken: list[ProblemError] = []
        self._by_slug: dict[str, Problem] = {}
        for root in given:
            folders = self._folders(root)
            with remembering_parser(root, len(folders)) as parse:
                for folder in folders:
                    self._add(folder, parse)
        self._in_order = sorted(
            self._by_slug.values(), key=lambda p: (p.order is None, p.order, p.title.casefold())
        )

    def problems(self) -> list[Problem]:
        """Those with an `order` first, then the rest by title."""
        return list(self._in_order)

    def get(self, slug: str) -> Problem | None:
        return self._by_slug.get(slug)

    def _folders(self, root: Path) -> list[Path]:
        try:
            if (root / METADATA).exists():
                return [root]
            return sorted(
                entry
                for entry in root.iterdir()
                if os.path.isdir(entry) and not entry.name.startswith((".", "_"))
            )
        except OSError as error:
            self.broken.append(ProblemError(root, None, f"cannot be listed: {error.strerror}"))
            return []

    def _add(self, folder: Path, parse: Parse) -> None:
        try:
            if taken := self.get(folder.name):
                if taken.folder == folder:
                    return
                raise ProblemError(folder, None, f"this slug is taken by {taken.folder}")
            self._by_slug[folder.name] = load_problem(folder, parse)
        except ProblemError as error:
            self.broken.append(error)


def private_folders(roots: Iterable[Path]) -> list[Path]:
    """What submitted code must not read: the roots, and the problems that are linked into them."""
    found = []
    for root in roots:
        found.append(root)
        with suppress(OSError), os.scandir(root) as entries:
            links = [Path(entry) for entry in entries if entry.is_symlink()]
            found += [link.resolve() for link in links if os.path.exists(link / METADATA)]
    return found


def require_slug(name: str, blamed: Path) -> None:
    if not SLUG.fullmatch(name):
        raise ProblemError(blamed, None, "name the folder with a-z, 0-9 and single hyphens")


def load_problem(folder: Path, parse: Parse = tomllib.loads) -> Problem:
    """Read one folder's metadata, and nothing else in it. Raises ProblemError."""
    require_slug(folder.name, folder)
    file = folder / METADATA
    meta = read_metadata(file, parse)
    _require_distinct(file, "signature.parameters", [p.name for p in meta.signature.parameters])
    _require_distinct(file, "approaches", [approach.name for approach in meta.approaches])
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
        signature=Signature(
            meta.signature.method,
            tuple(Parameter(p.name, ValueType.parse(p.type)) for p in meta.signature.parameters),
            ValueType.parse(meta.signature.returns),
        ),
        tolerance=meta.signature.tolerance,
        limits=Limits(**dict(meta.limits)),
        rules=(*_ranges(meta.signature), *_relations(file, meta.signature)),
        stated_examples=tuple(meta.examples),
        edge_cases=tuple(EdgeCase(**dict(table)) for table in meta.edge_cases),
        similar=tuple(Similar(**dict(table)) for table in meta.similar),
        approaches=tuple(Approach(**dict(table)) for table in meta.approaches),
    )
    _require_valid_inputs(file, problem)
    return problem


def _require_distinct(file: Path, field: str, names: list[str]) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise ProblemError(file, f"{field}[{index}].name", f"{name} is used twice")


def _require_valid_inputs(file: Path, problem: Problem) -> None:
    inputs = {f"examples[{i}].args": e.args for i, e in enumerate(problem.stated_examples)}
    inputs |= {f"edge_cases[{i}].args": e.args for i, e in enumerate(problem.edge_cases)}
    for field, args in inputs.items():
        try:
            problem.read_input(args)
        except InputError as error:
            raise ProblemError(file, field, str(error)) from None
        except Exception as error:  # A relation is the author's Python, and may raise anything.
            reason = f"{type(error).__name__} on {field}: {error}"
            raise ProblemError(file, "signature.relations", reason) from None
    for index, example in enumerate(problem.stated_examples):
        if fault := type_fault("the answer", example.expected, problem.signature.returns):
            raise ProblemError(file, f"examples[{index}].expected", fault)


def _ranges(signature: SignatureTable) -> list[Constraint]:
    """Parameters with the same bounds share one constraint, as in 1 ≤ a, b ≤ 9."""
    names: dict[Range | Alphabet, list[str]] = {}
    for parameter in signature.parameters:
        depth = ValueType.parse(parameter.type).depth
        bounds: list[Range | Alphabet] = [
            Range((), low, high, Measure.LENGTH, level)
            for level, (low, high) in enumerate(parameter.lengths)
        ]
        if parameter.range:
            low_value, high_value = parameter.range
            bounds.append(Range((), low_value, high_value, Measure.VALUE, depth))
        if parameter.alphabet:
            bounds.append(Alphabet((), parameter.alphabet, depth))
        for bound in bounds:
            names.setdefault(bound, []).append(parameter.name)
    return [replace(bound, names=tuple(sharers)) for bound, sharers in names.items()]


def _relations(file: Path, signature: SignatureTable) -> list[Constraint]:
    names = [parameter.name for parameter in signature.parameters]
    relations: list[Constraint] = []
    for index, table in enumerate(signature.relations):
        try:
            relation = Relation.parse(table.rule, names)
            relations.append(replace(relation, text=table.text or relation.text))
        except (ValueError, SyntaxError, RecursionError, MemoryError) as error:
            raise ProblemError(file, f"signature.relations[{index}]", str(error)) from None
    return relations
