"""Checks on what a learner sends."""

from collections.abc import Sized

from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.practice.school import School
from judge.refusals import InvalidInput, TooLarge, Unavailable

MAX_CASES = 20


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise InvalidInput(f"Unknown language {language[:40]!r}. Use: {', '.join(LANGUAGES)}.")


def check_size(what: str, text: str, limit: int) -> None:
    if len(text) > limit or len(text.encode("utf-8", "surrogatepass")) > limit:
        raise TooLarge(f"{what} is over the limit of {limit // 1024} KiB.")


def check_case_count(cases: Sized) -> None:
    if len(cases) > MAX_CASES:
        raise InvalidInput(f"There are {len(cases)} cases; the limit is {MAX_CASES}.")


def check_code(school: School, language: str, source: str) -> None:
    """Raises unless this code can be judged here."""
    check_language(language)
    check_size("The source", source, MAX_SOURCE_BYTES)
    if not source.lstrip("\ufeff").strip():
        raise InvalidInput("The source is empty. Write a solution first.")
    status = school.grader.status(language)
    if not status.ready:
        raise Unavailable(status.explanation)
