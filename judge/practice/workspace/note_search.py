"""Finds plain words in a text, whatever their case and accents, and shows where they are."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate, groupby

from judge.folding import fold, fold_character
from judge.refusals import InvalidInput

MAX_QUERY_LENGTH = 200
_EXCERPT_LENGTH = 360
_LEAD_LENGTH = 100


@dataclass(frozen=True)
class Span:
    text: str
    matched: bool


def words_of(query: str) -> tuple[str, ...]:
    if len(query) > MAX_QUERY_LENGTH:
        raise InvalidInput(f"The search is over {MAX_QUERY_LENGTH} characters. Use fewer words.")
    return tuple(dict.fromkeys(fold(query).split()))


def excerpt(text: str, words: tuple[str, ...], *, whole: bool = False) -> tuple[Span, ...]:
    """The part of `text` around the first of the folded `words`, or else its beginning."""
    text = text.strip()
    if not whole:
        text = _around(text, _first(text, words))
    folded, ends = fold(text), _ends(text)
    matched = [False] * len(text)
    for word in words:
        at = folded.find(word)
        while at >= 0:
            first, last = bisect_right(ends, at), bisect_right(ends, at + len(word) - 1)
            # An accent that was typed as a character of its own stays with its letter.
            stop = bisect_right(ends, ends[last])
            matched[first:stop] = [True] * (stop - first)
            at = folded.find(word, at + len(word))
    runs = groupby(zip(text, matched, strict=True), key=lambda pair: pair[1])
    return tuple(Span("".join(character for character, _ in run), hit) for hit, run in runs)


def _first(text: str, words: tuple[str, ...]) -> int:
    folded = fold(text) if words else ""
    found = [at for word in words if (at := folded.find(word)) >= 0]
    return bisect_right(_ends(text), min(found)) if found else 0


def _around(text: str, at: int) -> str:
    start = max(0, at - _LEAD_LENGTH)
    if start:
        start = max(start, text.find("\n", start, at) + 1 or text.find(" ", start, at) + 1)
    stop = start + _EXCERPT_LENGTH
    return ("…" if start else "") + text[start:stop] + ("…" if stop < len(text) else "")


def _ends(text: str) -> list[int]:
    """Where each character ends once folded: folding can lengthen one (ß) or drop it."""
    return list(accumulate(map(len, map(fold_character, text))))
