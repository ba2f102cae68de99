"""The problem list: searched, filtered and cut into pages before any row is made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from judge.catalog import Catalog
from judge.catalog.plans import plans_of
from judge.practice.reports.rows import UNTOUCHED, hiding, read_records, row_of, status_of
from judge.practice.reports.searching import Findable, findable
from judge.practice.school import School
from judge.practice.views import ProblemRow
from judge.practice.workspace.note_search import words_of
from judge.study import Record, mastery

PAGE_SIZE = 20


@dataclass(frozen=True)
class Filters:
    """As they stand in the address. An empty one lets everything through."""

    q: str = ""
    difficulty: str = ""
    topic: str = ""
    status: str = ""
    mastery: str = ""


@dataclass(frozen=True)
class Listing:
    """`rows` are one page of the `matched`, and `solved` is out of the `total`."""

    rows: tuple[ProblemRow, ...]
    page: int
    pages: int
    matched: int
    solved: int
    total: int
    topics: tuple[str, ...]
    featured: frozenset[str]


@dataclass(frozen=True)
class _Entry:
    slug: str
    difficulty: str
    topics: frozenset[str]
    by_title: Findable
    by_topic: Findable


@dataclass(frozen=True)
class _Index:
    entries: tuple[_Entry, ...]
    by_slug: Mapping[str, _Entry]
    topic_sizes: Mapping[str, int]
    short_names: frozenset[str]
    featured: frozenset[str]


def list_page(school: School, learner: str, filters: Filters, page: int = 1) -> Listing:
    """A `page` that is out of range gives the nearest one."""
    index = _index(school.catalog)
    touched = read_records(school, learner)
    records = {slug: record for slug, record in touched.items() if slug in index.by_slug}
    hidden = hiding("topics", records, index.by_slug.keys())
    withheld = Counter(topic for slug in hidden for topic in index.by_slug[slug].topics)
    matches = _by_record(_by_problem(index, index.entries, filters, hidden), filters, records)
    pages = max(1, -(-len(matches) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    start = (page - 1) * PAGE_SIZE
    return Listing(
        rows=tuple(row_of(school, touched, e.slug) for e in matches[start : start + PAGE_SIZE]),
        page=page,
        pages=pages,
        matched=len(matches),
        solved=sum(record.solved for record in records.values()),
        total=len(index.entries),
        topics=tuple(name for name, size in index.topic_sizes.items() if size > withheld[name]),
        featured=index.featured,
    )


def search(school: School, learner: str, query: str) -> tuple[ProblemRow, ...]:
    """Every match, in the catalog's order."""
    index, records = _index(school.catalog), read_records(school, learner)
    hidden = hiding("topics", records, index.by_slug.keys())
    matches = _by_problem(index, list(index.by_slug.values()), Filters(query), hidden)
    return tuple(row_of(school, records, entry.slug) for entry in matches)


def _by_problem(
    index: _Index, entries: Sequence[_Entry], filters: Filters, hidden: set[str]
) -> Sequence[_Entry]:
    """Matching on hidden topics would give them away."""
    if filters.difficulty:
        entries = [e for e in entries if e.difficulty == filters.difficulty]
    if filters.topic:
        entries = [e for e in entries if filters.topic in e.topics and e.slug not in hidden]
    for word in words_of(filters.q):
        short = word in index.short_names
        entries = [
            e for e in entries if (e.by_title if e.slug in hidden else e.by_topic).has(word, short)
        ]
    return entries


def _by_record(
    entries: Sequence[_Entry], filters: Filters, records: Mapping[str, Record]
) -> Sequence[_Entry]:
    if not filters.status and not filters.mastery:
        return entries

    def passes(record: Record) -> bool:
        bars = str(mastery(record))
        return filters.status in ("", status_of(record)) and filters.mastery in ("", bars)

    passed, otherwise = {slug: passes(each) for slug, each in records.items()}, passes(UNTOUCHED)
    return [entry for entry in entries if passed.get(entry.slug, otherwise)]


def _index(catalog: Catalog) -> _Index:
    return _index_at(catalog, catalog.version)


@lru_cache(maxsize=4)
def _index_at(catalog: Catalog, version: int) -> _Index:
    by_slug = {
        problem.slug: _Entry(
            problem.slug,
            problem.difficulty,
            frozenset(problem.topics),
            findable(problem, by_topic=False),
            findable(problem, by_topic=True),
        )
        for problem in catalog.problems()
    }
    featured = [slug for plan in plans_of(catalog).plans for slug in plan.featured]
    sizes = Counter(topic for entry in by_slug.values() for topic in entry.topics)
    return _Index(
        entries=tuple(by_slug[slug] for slug in dict.fromkeys((*featured, *by_slug))),
        by_slug=by_slug,
        topic_sizes={topic: sizes[topic] for topic in sorted(sizes, key=str.casefold)},
        short_names=frozenset().union(*(e.by_topic.short_names for e in by_slug.values())),
        featured=frozenset(featured),
    )
