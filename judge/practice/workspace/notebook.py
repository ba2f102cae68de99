"""All of a learner's notes, and the search through them."""

from dataclasses import dataclass

from judge.catalog.prose.untrusted import without_markup
from judge.folding import fold
from judge.practice import history
from judge.practice.school import School
from judge.practice.workspace.note_search import Span, excerpt, words_of
from judge.store import notes
from judge.study import Record, visible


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
    session: str | None


@dataclass(frozen=True)
class Notebook:
    """`total` counts the notes searched. Those that are `hidden` are never searched."""

    notes: tuple[NoteRow, ...]
    total: int
    hidden: tuple[HiddenNote, ...]


def search_notes(school: School, learner: str, query: str) -> Notebook:
    """The notes that hold every word of `query`, in their text or their problem's title.

    Without a query the excerpts are as typed, since the page goes on to format them.
    """
    words = words_of(query)
    with school.read() as db:
        texts = {slug: text for slug, text in notes.texts(db, learner).items() if text.strip()}
        records = history.load_all(db, learner)
    titles = {problem.slug: problem.title for problem in school.catalog.problems()}
    found, hidden = [], []
    for slug in sorted(texts, key=lambda slug: fold(titles.get(slug) or slug)):
        title = titles.get(slug, slug)
        if not (seen := visible(records.get(slug, Record()))).shows("notes"):
            hidden.append(HiddenNote(slug, title, seen.session))
        elif not words or len(_held(f"{title}\n{texts[slug]}", words)) == len(words):
            found.append((slug, title, texts[slug]))
    plain = without_markup(typed for _, _, typed in found) if words else {}
    rows = []
    for slug, title, typed in found:
        shown, removed = plain.get(typed, typed), slug not in titles
        # A word that is only in the markup, such as a link's address, is shown where it is.
        if not _held(shown, words) >= _held(typed, words):
            shown = typed
        rows.append(NoteRow(slug, title, removed, excerpt(shown, words, whole=removed)))
    return Notebook(tuple(rows), len(texts) - len(hidden), tuple(hidden))


def _held(text: str, words: tuple[str, ...]) -> set[str]:
    folded = fold(text) if words else ""
    return {word for word in words if word in folded}
