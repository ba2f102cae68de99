"""Checks that the probes tell a problem's known mistakes from the reference and from each other."""

from functools import partial

from judge.authoring.checks.findings import Finding, show_input
from judge.catalog import Problem
from judge.catalog.mistakes import Specimen, read_mistakes
from judge.grading import Grader
from judge.grading.casebook import CRASHED, RIGHT, Casebook, marks
from judge.grading.grader import JudgeFault

_PATIENCE_SECONDS = 5


def check_mistakes(problem: Problem, grader: Grader) -> Finding:
    mistakes = read_mistakes(problem)
    if mistakes is None or not mistakes.specimens:
        return Finding(True, "The problem lists no mistakes to diagnose.")
    try:
        book = grader.attempt(problem, "python", "", None, grader.casebook)
        assert book
        return _check(problem, grader, book)
    except JudgeFault as fault:
        return Finding(False, f"mistakes.toml cannot be probed: {fault.__cause__ or fault}")


def _check(problem: Problem, grader: Grader, book: Casebook) -> Finding:
    cases = list(book.probes.values())
    probe = partial(marks, mistakes=book.mistakes, cases=cases, seconds=_PATIENCE_SECONDS)
    seen: dict[tuple[str, ...], Specimen] = {}
    for specimen in book.mistakes.specimens:
        name = f"mistakes.toml: {specimen.name}"
        if specimen.name not in book.telling:
            return Finding(False, f"mistakes.toml: {_why_no_probe(book, specimen.name)}")
        found = grader.attempt(problem, "python", specimen.source, None, probe)
        if CRASHED in found or len(found) < len(cases):
            stuck = cases[[*found, CRASHED].index(CRASHED)].args
            return Finding(False, f"{name} crashes or is slow on {show_input(problem, stuck)}.")
        telling = book.probes[book.telling[specimen.name]]
        if found[cases.index(telling)] == RIGHT:
            where = show_input(problem, telling.args)
            return Finding(False, f"{name} is right on {where}, which is its fails_on.")
        twin = seen.setdefault(tuple(found), specimen)
        if twin.says != specimen.says:
            return Finding(False, f"{name} answers every probe as {twin.name} does.")
    count = len({specimen.says for specimen in book.mistakes.specimens})
    return Finding(True, f"The probes ({len(cases)}) tell all known mistakes ({count}) apart.")


def _why_no_probe(book: Casebook, name: str) -> str:
    """A probe must be a case that every mistake answers, so one that crashes can spoil the rest."""
    answers = {each: [m for m in its.values() if m != CRASHED] for each, its in book.marks.items()}
    if set(answers[name]) == {RIGHT} or not any(book.marks.values()):
        advice = "Give it a fails_on, or leave out its sentence."
        return f"{name} gives no wrong answer on any small case. {advice}"
    worst = min(answers, key=lambda each: len(answers[each]))
    if not answers[worst]:
        return f"{worst} answers no small case: it does not compile, crashes or is slow."
    return f"{name} is wrong only on small cases where another, such as {worst}, crashes or hangs."
