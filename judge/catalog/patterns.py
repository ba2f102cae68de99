"""The patterns that problems belong to, their order, and their lessons.

Any folder of problems may hold `_lessons`, with a Markdown file for each pattern and `order.toml`.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from judge.catalog.errors import ProblemError
from judge.catalog.folders import Catalog
from judge.catalog.tables import Table, Text, read_table

LESSONS, ORDER = "_lessons", "order.toml"


class PatternTable(Table):
    name: Text
    builds_on: list[Text] = Field(default_factory=list)


class OrderTable(Table):
    patterns: list[PatternTable]


@dataclass(frozen=True)
class Pattern:
    """`builds_on` holds slugs. `level` is one more than the highest of theirs, or else 0."""

    slug: str
    name: str
    builds_on: tuple[str, ...] = ()
    level: int = 0


def slug_of(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower())) or "other"


def lesson_file(catalog: Catalog, name: str) -> Path | None:
    """A later folder's lesson takes the place of an earlier one's."""
    files = (root / LESSONS / f"{slug_of(name)}.md" for root in reversed(catalog.roots))
    return next(filter(Path.is_file, files), None)


def load_patterns(catalog: Catalog) -> tuple[dict[str, Pattern], list[ProblemError]]:
    """By slug: those in the order files, then any other that a problem names. And the faults."""
    found: dict[str, Pattern] = {}
    faults = []
    for file in filter(Path.is_file, (root / LESSONS / ORDER for root in catalog.roots)):
        try:
            found = _with_order(found, file)
        except ProblemError as error:
            faults.append(error)
    for problem in catalog.problems():
        slug = slug_of(problem.pattern)
        found.setdefault(slug, Pattern(slug, problem.pattern))
    return found, faults


def _with_order(known: dict[str, Pattern], file: Path) -> dict[str, Pattern]:
    found = dict(known)
    for index, each in enumerate(read_table(file, OrderTable).patterns):
        slug, before = slug_of(each.name), tuple(map(slug_of, each.builds_on))
        if slug in found:
            raise ProblemError(file, f"patterns[{index}].name", "this pattern is already listed")
        if not found.keys() >= set(before):
            field = f"patterns[{index}].builds_on"
            raise ProblemError(file, field, "name only patterns that are listed earlier")
        level = max((found[other].level + 1 for other in before), default=0)
        found[slug] = Pattern(slug, each.name, before, level)
    return found
