"""Joins two versions of a note, with no record of which came first, so that no word is lost."""

import re
import unicodedata
from collections.abc import Iterator

from judge.folding import stream_safe
from judge.practice.workspace.diffs import diff

NOTE_DIVIDER = "\n\n---\n\n*Imported:*\n\n"
_MOST_GROWTH = 4
_TOKEN = re.compile(r"\w+|\S")


def merge_note(here: str, theirs: str) -> str:
    """Where one version only adds to the other, the fuller stands in its place. Where each has
    words of its own, `here` stays, and those lines of `theirs` go at the end.
    """
    if _adds_to(here, theirs):
        return here
    if not here.strip() or theirs.startswith(here):
        return theirs
    # What earlier imports appended is taken part by part, so that a note carried to and fro
    # between two machines stops growing.
    my_body, *my_parts = here.replace("\r\n", "\n").split(NOTE_DIVIDER)
    their_body, *their_parts = theirs.replace("\r\n", "\n").split(NOTE_DIVIDER)
    appended = _comparable("\n".join(my_parts))
    lines, clashing, grown = [], [], False
    for mine, other in _stretches(my_body, their_body):
        old, new = "\n".join(mine), "\n".join(other).strip("\n")
        if _adds_to(old, new) or _comparable(new) in appended:
            lines += mine
        elif _adds_to(new, old):
            lines += other
            grown = True
        else:
            lines += mine
            clashing.append(new)
    body = "\n".join(lines) + ("\n" if my_body.endswith("\n") else "")
    merged = NOTE_DIVIDER.join([body, *my_parts]) if grown else here
    known = _comparable(merged)
    for part in (*clashing, *their_parts):
        if _comparable(part) not in known:
            merged += NOTE_DIVIDER + part
    return merged


def _stretches(mine: str, theirs: str) -> Iterator[tuple[list[str], list[str]]]:
    """Pairs of lines that stand in the same place. Any two notes share blank lines, so only a
    shared line with text on it ends a stretch.
    """
    old: list[str] = []
    new: list[str] = []
    for line in diff(mine, theirs):
        if line.kind == "same" and line.text.strip():
            yield old, new
            yield [line.text], [line.text]
            old, new = [], []
            continue
        if line.kind != "added":
            old.append(line.text)
        if line.kind != "removed":
            new.append(line.text)
    yield old, new


def _adds_to(fuller: str, shorter: str) -> bool:
    """Whether `fuller` is `shorter` with words put in."""
    many, few = (_TOKEN.findall(_comparable(text)) for text in (fuller, shorter))
    # A few words turn up in order in almost any long text.
    if len(many) > _MOST_GROWTH * len(few):
        return " ".join(few) in " ".join(many)
    remaining = iter(many)
    return all(token in remaining for token in few)


def _comparable(text: str) -> str:
    """Without the differences that no reader can see."""
    text = stream_safe(text)
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\xa0", " ")
