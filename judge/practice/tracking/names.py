"""Tells which problem is meant by a title, a link, or the name of a file or folder."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from judge.catalog import Problem

MAX_TITLE = 200
MAX_LINK = 2000
_NUMBERED = re.compile(
    r"[\W_]*+(?:(?:leetcode|problem|question|solution|lc|no|[pqs])[\W_]*+)?"
    r"([0-9]{1,5}+)(?:[\W_]++|$|(?-i:(?=[A-Z][a-z])))",
    re.I,
)
# As in "24 Game".
_NUMBER_IN_TITLE = re.compile(r"[0-9]{1,3} [A-Z][a-z]++")
_WORD = re.compile(r"[A-Z]{1,8}(?![a-z])|[A-Z]?[^\W\dA-Z_]++|[A-Z]|\d++")
_AFTERWORDS = re.compile(r"solutions?|sol|notes?|old|new|final|copy|optimal|brute|force|v")
_SMALL_WORDS = {"a", "an", "and", "in", "of", "the", "to"}


@dataclass(frozen=True)
class Name:
    """`written` is the whole name, and `title` what follows its number."""

    written: str
    title: str
    number: int | None = None
    link: str | None = None

    @property
    def linked_slug(self) -> str | None:
        """As in https://leetcode.com/problems/SLUG/description."""
        parts = urlsplit(self.link or "").path.split("/")
        return parts[2] if parts[1:2] == ["problems"] and parts[2:] and parts[2] else None

    @property
    def slug(self) -> str:
        """What the problem would most likely be called here."""
        text = unicodedata.normalize("NFKD", (self.linked_slug or self.title)[:MAX_TITLE])
        text = "".join(c for c in text.lower() if not unicodedata.combining(c) and c not in "'’(),")
        slug = "-".join(re.findall("[a-z0-9]+", text))[:MAX_TITLE].strip("-")
        if slug and not any(c.isalnum() and not c.isascii() for c in text):
            return slug
        return f"problem-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:12]}"


def read_name(text: str, link: str | None = None) -> Name:
    text = " ".join("".join(c if c.isprintable() else " " for c in text[:MAX_TITLE]).split())
    found = _NUMBERED.match(text)
    if _NUMBER_IN_TITLE.fullmatch(text):
        found = None
    # "3Sum" is a title, and "0001TwoSum" is not.
    if found and (len(found[1]) > 1 or not found[0].isdigit() or found.end() == len(text)):
        name = Name(text, text[found.end() :], int(found[1]), link)
    else:
        name = Name(text, text, None, link)
    title = name.title or (name.linked_slug or "")[:MAX_TITLE]
    if " " not in title and (title.islower() or len(words(title)) > 1) and title.isascii():
        title = " ".join(_capital(word) for word in words(title)) if title[:1].isalpha() else title
    return Name(text, title, name.number, link)


def words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


def key(text: str) -> str:
    """The same for "Two Sum", "two-sum", "two_sum" and "TwoSum"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:255]).casefold()))


def web_link(text: str) -> str:
    """Raises ValueError unless it is an http or https address."""
    if len(text) > MAX_LINK:
        raise ValueError(f"a link may have at most {MAX_LINK:,} characters")
    if text.lower().startswith(("http://", "https://")) and text.isprintable() and " " not in text:
        try:
            if urlsplit(text).hostname:
                return text
        except ValueError:
            pass
    raise ValueError("a link must be a web address that starts with https:// or http://")


class Index:
    """The installed problems, by every name that they go by."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        listed = list(problems)
        self._named = {key(each.title): each for each in listed}
        self._named |= {key(each.slug): each for each in listed}
        self._named.pop("", None)
        self._numbered = {each.leetcode: each for each in listed if each.leetcode}

    def find(self, name: Name) -> Problem | None:
        unnumbered = name.written.partition(" ")[2] if name.written[:1].isdigit() else ""
        for text in name.linked_slug or "", name.written, name.title, unnumbered:
            if problem := self._named.get(key(text)):
                return problem
        said = words(name.title)
        if problem := self._numbered.get(name.number or 0):
            # People number their own files too, so a title must not contradict its number.
            ours = {*words(problem.title), *words(problem.slug)} - _SMALL_WORDS
            theirs = {
                w for w in said if w.isascii() and w.isalpha() and not _AFTERWORDS.fullmatch(w)
            }
            theirs -= _SMALL_WORDS
            is_close = 2 * len(ours & theirs) > min(len(theirs), len(ours))
            if theirs <= ours or (is_close and name.written[:3].isdigit()):
                return problem
        if len(said) > 1 and said[-1].isdigit():
            number = said.pop()
            problem = self._named.get("".join(said))
            if problem and problem.leetcode == int(number):
                return problem
            if not _AFTERWORDS.fullmatch(said[-1]):
                return None
        while said and _AFTERWORDS.fullmatch(said[-1]):
            said.pop()
        return self._named.get("".join(said))


def _capital(word: str) -> str:
    return word.upper() if word in ("ii", "iii", "iv") else word.capitalize()
