"""Study plans: the TOML files that lie beside the problem folders."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from judge.catalog.errors import ProblemError
from judge.catalog.folders import Catalog
from judge.catalog.loading import SLUG
from judge.catalog.tables import Table, Text, read_table

log = logging.getLogger(__name__)
# An author's folder of problems is often a project too.
_NOT_PLANS = ("pyproject.toml", "ruff.toml")


class DayTable(Table):
    name: Text
    about: Text
    problems: Annotated[list[Text], Field(min_length=1)]


class PlanTable(Table):
    title: Text
    about: str = ""
    order: int | None = None
    featured: list[Text] = Field(default_factory=list)
    days: Annotated[list[DayTable], Field(min_length=1)]


@dataclass(frozen=True)
class Day:
    number: int
    name: str
    about: str
    problems: tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    """It holds only the slugs that are installed, so a day may be empty."""

    slug: str
    title: str
    featured: tuple[str, ...]
    days: tuple[Day, ...]
    about: str = ""
    order: int | None = None

    @property
    def problems(self) -> tuple[str, ...]:
        return tuple(slug for day in self.days for slug in day.problems)


@dataclass(frozen=True)
class Plans:
    plans: tuple[Plan, ...]
    broken: tuple[ProblemError, ...]


def plans_of(catalog: Catalog) -> Plans:
    return _plans_at(catalog, catalog.version)


@lru_cache(maxsize=4)
def _plans_at(catalog: Catalog, version: int) -> Plans:
    found = load_plans(catalog)
    for error in found.broken:
        log.warning("A study plan needs mending: %s", error)
    return found


def load_plans(catalog: Catalog) -> Plans:
    """A later root's plans come first: whoever adds a plan means to follow it."""
    plans: list[Plan] = []
    broken: list[ProblemError] = []
    taken: dict[str, Path] = {}
    for root in catalog.roots:
        found = []
        for file in _files(root):
            try:
                if file.stem in taken:
                    raise ProblemError(file, None, f"this name is taken by {taken[file.stem]}")
                table = _read(file)
            except ProblemError as error:
                broken.append(error)
                continue
            taken[file.stem] = file
            found.append(_installed_part(file.stem, table, catalog))
            broken += [
                ProblemError(file, field, f"no problem called {slug[:80]!r} is installed")
                for field, slug in (*_featured(table), *_scheduled(table))
                if catalog.get(slug) is None
            ]
        plans[:0] = sorted(found, key=lambda plan: (plan.order is None, plan.order))
    return Plans(tuple(plans), tuple(broken))


def _files(root: Path) -> list[Path]:
    try:
        files = sorted(root.glob("*.toml"))
    except OSError:
        return []  # The catalog has already reported this root.
    return [f for f in files if not f.name.startswith((".", "_")) and f.name not in _NOT_PLANS]


def _read(file: Path) -> PlanTable:
    if not SLUG.fullmatch(file.stem):
        raise ProblemError(file, None, "name the file with a-z, 0-9 and single hyphens")
    table = read_table(file, PlanTable)
    for fields in _featured(table), _scheduled(table):
        first: dict[str, str] = {}
        for field, slug in fields:
            if first.setdefault(slug, field) != field:
                raise ProblemError(file, field, f"{slug[:80]!r} is already at {first[slug]}")
    return table


def _featured(table: PlanTable) -> Iterator[tuple[str, str]]:
    for index, slug in enumerate(table.featured):
        yield f"featured[{index}]", slug


def _scheduled(table: PlanTable) -> Iterator[tuple[str, str]]:
    for position, day in enumerate(table.days):
        for index, slug in enumerate(day.problems):
            yield f"days[{position}].problems[{index}]", slug


def _installed_part(name: str, table: PlanTable, catalog: Catalog) -> Plan:
    def installed(slugs: list[str]) -> tuple[str, ...]:
        return tuple(slug for slug in slugs if catalog.get(slug))

    days = (
        Day(number, day.name, day.about, installed(day.problems))
        for number, day in enumerate(table.days, 1)
    )
    return Plan(name, table.title, installed(table.featured), tuple(days), table.about, table.order)
