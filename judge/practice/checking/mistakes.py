"""Checks that the probes tell a problem's known mistakes from the reference and from each other."""

from judge.catalog import Problem
from judge.catalog.mistakes import Specimen, read_mistakes
from judge.grading import Grader
from judge.grading.diagnosis import CRASHED, RIGHT, marks
from judge.grading.grader import JudgeFault
from judge.grading.trial import Trial
from judge.practice.checking.findings import Finding, show_input

_PATIENCE_SECONDS = 5


def check_mistakes(problem: Problem, grader: Grader) -> Finding:
    mistakes = read_mistakes(problem)
    if mistakes is None:
        return Finding(True, "The problem lists no known mistakes.")

    def probe(trial: Trial) -> list[str]:
        questions = [trial.question(args) for args in mistakes.probes]
        return marks(trial, mistakes, questions, _PATIENCE_SECONDS)

    seen: dict[tuple[str, ...], Specimen] = {}
    for specimen in mistakes.specimens:
        name = f"mistakes.toml: {specimen.name}"
        try:
            found = grader.attempt(problem, "python", specimen.source, None, probe)
        except JudgeFault as fault:
            return Finding(False, f"{name} cannot be probed: {fault}")
        if CRASHED in found or len(found) < len(mistakes.probes):
            stuck = mistakes.probes[[*found, CRASHED].index(CRASHED)]
            return Finding(False, f"{name} crashes or is slow on {show_input(problem, stuck)}.")
        if found[mistakes.probes.index(specimen.fails_on)] == RIGHT:
            where = show_input(problem, specimen.fails_on)
            return Finding(False, f"{name} is right on {where}, which is its fails_on.")
        twin = seen.setdefault(tuple(found), specimen)
        if twin.says != specimen.says:
            return Finding(False, f"{name} answers every probe as {twin.name} does.")
    count = len({specimen.says for specimen in mistakes.specimens})
    return Finding(
        True, f"The probes ({len(mistakes.probes)}) tell all known mistakes ({count}) apart."
    )
