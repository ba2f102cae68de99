"""A learner's notes on a problem. They are saved like a draft, and a recall check hides them."""

from dataclasses import dataclass

from judge.catalog.prose.untrusted import Preview, render_untrusted
from judge.practice import history
from judge.practice.errors import Locked, StaleDraft
from judge.practice.inputs import check_size
from judge.practice.note_search import Span, excerpt, fold, words_of
from judge.practice.school import School
from judge.practice.views import Draft
from judge.store import Connection, notes

MAX_NOTE_BYTES = 64 * 1024


@dataclass(frozen=True)
class NoteRow:
    """The note of a `removed` problem has no workspace to open in, so its excerpt is all of it."""

    slug: str
    title: str
    removed: bool
    excerpt: tuple[Span, ...]


@dataclass(frozen=True)
class HiddenNote:
    slug: str
    title: str


@dataclass(frozen=True)
class Notebook:
    """`total` counts the notes searched. Those `hidden` by a recall check are never searched."""

    notes: tuple[NoteRow, ...]
    total: int
    hidden: tuple[HiddenNote, ...]


def get_note(school: School, learner: str, slug: str) -> Draft:
    school.problem(slug)
    with school.read() as db:
        return _note(db, learner, slug)


def save_note(school: School, learner: str, slug: str, source: str, revision: int) -> Draft:
    """`revision` is that of the note which this text was edited from."""
    school.problem(slug)
    check_size("The note", source, MAX_NOTE_BYTES)
    with school.write(learner) as db:
        current = _note(db, learner, slug)
        # Not a conflict, whatever the revision: this is how a retry after a lost answer looks.
        if current.source == source:
            return current
        if current.revision != revision:
            raise StaleDraft(current)
        notes.save(db, learner, slug, source, revision + 1)
    return Draft(source, revision + 1)


def preview_note(source: str) -> Preview:
    check_size("The note", source, MAX_NOTE_BYTES)
    return render_untrusted(source)


def search_notes(school: School, learner: str, query: str) -> Notebook:
    """The notes that hold every word of `query`, in their text or their problem's title."""
    words = words_of(query)
    with school.read() as db:
        texts = {slug: text for slug, text in notes.texts(db, learner).items() if text.strip()}
        records = history.load_all(db, learner)
    titles = {problem.slug: problem.title for problem in school.catalog.problems()}
    rows, hidden = [], []
    for slug in sorted(texts, key=lambda slug: fold(titles.get(slug) or slug)):
        title, removed = titles.get(slug, slug), slug not in titles
        if slug in records and records[slug].recall:
            hidden.append(HiddenNote(slug, title))
            continue
        searched = fold(f"{title}\n{texts[slug]}") if words else ""
        if all(word in searched for word in words):
            rows.append(NoteRow(slug, title, removed, excerpt(texts[slug], words, whole=removed)))
    return Notebook(tuple(rows), len(texts) - len(hidden), tuple(hidden))


def _note(db: Connection, learner: str, slug: str) -> Draft:
    if history.load(db, learner, slug).recall:
        raise Locked("A recall check is in progress. Finish it or give it up to see your notes.")
    return Draft(*(notes.get(db, learner, slug) or (None, 0)))
