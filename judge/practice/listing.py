"""The problem list: searched, filtered and cut into pages before any row is made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from judge.catalog import Catalog
from judge.practice.note_search import fold, words_of
from judge.practice.plans import plans_of
from judge.practice.rows import UNTOUCHED, Records, read_records, row_of, status_of
from judge.practice.school import School
from judge.practice.views import ProblemRow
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
    folded_title: str
    folded_text: str


@dataclass(frozen=True)
class _Index:
    entries: tuple[_Entry, ...]
    by_slug: Mapping[str, _Entry]
    topic_sizes: Mapping[str, int]
    featured: frozenset[str]


def list_page(school: School, learner: str, filters: Filters, page: int = 1) -> Listing:
    """A `page` that is out of range gives the nearest one."""
    index = _index(school.catalog)
    records = {
        slug: record
        for slug, record in read_records(school, learner).items()
        if slug in index.by_slug
    }
    recalled = {slug for slug, record in records.items() if record.recall}
    hidden = Counter(topic for slug in recalled for topic in index.by_slug[slug].topics)
    matches = _by_record(_by_problem(index.entries, filters, recalled), filters, records)
    pages = max(1, -(-len(matches) // PAGE_SIZE))
    page = min(max(page, 1), pages)
    start = (page - 1) * PAGE_SIZE
    return Listing(
        rows=tuple(row_of(school, records, e.slug) for e in matches[start : start + PAGE_SIZE]),
        page=page,
        pages=pages,
        matched=len(matches),
        solved=sum(record.solved for record in records.values()),
        total=len(index.entries),
        topics=tuple(name for name, size in index.topic_sizes.items() if size > hidden[name]),
        featured=index.featured,
    )


def _by_problem(
    entries: Sequence[_Entry], filters: Filters, recalled: set[str]
) -> Sequence[_Entry]:
    """Matching on the topics that a recall check hides would give them away."""
    if filters.difficulty:
        entries = [e for e in entries if e.difficulty == filters.difficulty]
    if filters.topic:
        entries = [e for e in entries if filters.topic in e.topics and e.slug not in recalled]
    for word in words_of(filters.q):
        entries = [
            e for e in entries if word in (e.folded_title if e.slug in recalled else e.folded_text)
        ]
    return entries


def _by_record(entries: Sequence[_Entry], filters: Filters, records: Records) -> Sequence[_Entry]:
    if not filters.status and not filters.mastery:
        return entries

    def passes(record: Record) -> bool:
        bars = str(mastery(record))
        return filters.status in ("", status_of(record)) and filters.mastery in ("", bars)

    passed, otherwise = {slug: passes(each) for slug, each in records.items()}, passes(UNTOUCHED)
    return [entry for entry in entries if passed.get(entry.slug, otherwise)]


@lru_cache(maxsize=4)
def _index(catalog: Catalog) -> _Index:
    by_slug = {
        problem.slug: _Entry(
            problem.slug,
            problem.difficulty,
            frozenset(problem.topics),
            fold(problem.title),
            fold(" ".join((problem.title, *problem.topics))),
        )
        for problem in catalog.problems()
    }
    featured = [slug for plan in plans_of(catalog).plans for slug in plan.featured]
    sizes = Counter(topic for entry in by_slug.values() for topic in entry.topics)
    return _Index(
        entries=tuple(by_slug[slug] for slug in dict.fromkeys((*featured, *by_slug))),
        by_slug=by_slug,
        topic_sizes={topic: sizes[topic] for topic in sorted(sizes, key=str.casefold)},
        featured=frozenset(featured),
    )
