"""The probes that tell a problem's known mistakes apart, and how each mistake answers them."""

import json
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import combinations

from judge.catalog import EncodedCase, Problem, suite_of
from judge.catalog.mistakes import Mistakes, Specimen
from judge.grading.calling import PreparedSolution
from judge.grading.explain import Outcome
from judge.grading.probing import Prober
from judge.grading.results import Verdict
from judge.languages import Program

# A mark is what is compared of an outcome: one of these, or a wrong answer as JSON.
RIGHT, GAVE_UP, CRASHED = "right", "gave up", "crashed"
# Makes a Program of a Python source.
Prepare = Callable[[str], Program]

_LIGHT_BYTES, _MOST_CANDIDATES = 200, 300
_SPREAD, _FAILURES_EACH = 32, 3
# A wrong program may hang on some of the candidates.
_STEP_SECONDS, _SURVEY_SECONDS = 0.1, 2.0


@dataclass(frozen=True)
class Casebook:
    """`telling` is a probe that each specimen gets wrong, by name; some may have none.

    `marks` are by name and probe, and are filled in as they are needed.
    """

    mistakes: Mistakes
    probes: dict[bytes, EncodedCase]
    telling: dict[str, bytes]
    marks: dict[str, dict[bytes, str]]


def open_casebook(solution: PreparedSolution, mistakes: Mistakes, prepare: Prepare) -> Casebook:
    """`solution` lends its problem and limits. Without the author's probes, it derives some."""
    problem, specimens = solution.problem, mistakes.specimens
    given = {case.request: case for case in map(problem.case, mistakes.given_probes)}
    telling = {
        each.name: problem.case(each.fails_on).request for each in specimens if each.fails_on
    }
    if mistakes.probes and len(telling) == len(specimens):
        return Casebook(mistakes, given, telling, {each.name: {} for each in specimens})

    light = [case for case in suite_of(problem) if len(case.request) <= _LIGHT_BYTES]
    light = light[:: len(light) // _MOST_CANDIDATES + 1] if not mistakes.probes else []
    cases = given | {case.request: case for case in light}
    known = {each.name: _survey(solution, mistakes, each, cases, prepare) for each in specimens}
    safe = [r for r in cases if all(its.get(r, CRASHED) != CRASHED for its in known.values())]
    chosen = {*given, *safe[:: len(safe) // _SPREAD + 1]}
    for name, its in known.items():
        failures = [request for request in safe if its[request] != RIGHT]
        chosen.update(failures[:_FAILURES_EACH])
        if failures:
            telling.setdefault(name, failures[0])
    for one, other in combinations(known.values(), 2):
        chosen.update([request for request in safe if one[request] != other[request]][:1])
    return Casebook(mistakes, {r: case for r, case in cases.items() if r in chosen}, telling, known)


def marks(
    solution: PreparedSolution, mistakes: Mistakes, cases: Sequence[EncodedCase], seconds: float
) -> list[str]:
    """One per case, in order; fewer if the time runs out or the code crashes."""
    found: list[str] = []
    with closing(Prober(solution, seconds)) as prober:
        # Code that crashes mostly does so at once, and may need a new sandbox each time.
        for batch in (cases[:1], cases[1:]):
            if CRASHED not in found:
                pairs = zip(batch, prober.ask(batch), strict=False)
                found += [mark(solution.problem, mistakes, *pair) for pair in pairs]
    return found


def mark(problem: Problem, mistakes: Mistakes, case: EncodedCase, outcome: Outcome) -> str:
    if outcome.verdict is not Verdict.WRONG_ANSWER:
        return CRASHED if outcome.failed else RIGHT
    got, kind = outcome.got, problem.signature.answer(case.args)
    if got is None or got in mistakes.no_answer:
        return GAVE_UP
    return json.dumps(got if kind.misfit(got) else kind.canonical(got))


def _survey(
    solution: PreparedSolution,
    mistakes: Mistakes,
    specimen: Specimen,
    cases: dict[bytes, EncodedCase],
    prepare: Prepare,
) -> dict[bytes, str]:
    hurried = replace(solution.limits, step_seconds=_STEP_SECONDS)
    with closing(prepare(specimen.source)) as program:
        sample = replace(solution, source=specimen.source, program=program, limits=hurried)
        with closing(Prober(sample, _SURVEY_SECONDS)) as prober:
            pairs = zip(cases.values(), prober.ask(list(cases.values())), strict=False)
    return {case.request: mark(solution.problem, mistakes, case, out) for case, out in pairs}
