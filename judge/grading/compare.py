"""A solution's time against input size, beside each of the editorial's approaches."""

from dataclasses import dataclass, field, replace
from weakref import WeakKeyDictionary

from judge.catalog import Problem
from judge.catalog.files import read_text
from judge.catalog.problem import Approach
from judge.grading.grader import Grader
from judge.grading.growth import Curve, Growth, cannot_tell, judge_growth
from judge.grading.progress import Progress
from judge.grading.timing import Rung, Timing, ladder, time_solution
from judge.languages import LANGUAGES

# Loading that takes this much longer than the approaches' is work of the solution's own.
_OWN_LOAD_MS = 10


@dataclass(frozen=True)
class Comparison:
    """`size_label` says what a size is. Each point is one call in a fresh sandbox."""

    size_label: str
    yours: Curve
    approaches: tuple[Curve, ...]
    growth: Growth


@dataclass(frozen=True)
class _Bench:
    rungs: tuple[Rung, ...]
    # By approach and language.
    timings: dict[tuple[str, str], Timing] = field(default_factory=dict)


_benches: WeakKeyDictionary[Problem, _Bench] = WeakKeyDictionary()


def compare(
    grader: Grader, problem: Problem, language: str, source: str, progress: Progress | None = None
) -> Comparison:
    """Progress counts sizes timed. Raises CannotJudge, Cancelled or JudgeFault."""
    progress, sizes = progress or Progress(), problem.sizes
    if sizes is None:
        nothing = Curve("yours", "Your code", language, ())
        return Comparison("", nothing, (), cannot_tell("this problem has no inputs by size"))
    if problem not in _benches:
        _benches[problem] = _Bench(ladder(problem, sizes))
    bench = _benches[problem]

    written = [
        (approach, *found)
        for approach in problem.approaches
        if (found := _code(grader, problem, approach, language))
    ]
    missing = [each for each in written if (each[0].name, each[1]) not in bench.timings]
    progress.passed, progress.total = 0, (1 + len(missing)) * len(bench.rungs)

    def measure(language: str, source: str) -> Timing:
        done = progress.passed
        timing = grader.attempt(
            problem, language, source, progress, lambda run: time_solution(run, bench.rungs, done)
        )
        progress.passed = done + len(bench.rungs)
        return timing

    for approach, its_language, code in missing:
        bench.timings[approach.name, its_language] = measure(its_language, code)
    own = measure(language, source)

    timed = [(each, its, bench.timings[each.name, its]) for each, its, _ in written]

    def curve(name: str, title: str, language: str, timing: Timing) -> Curve:
        usual = min((other.load_ms for _, its, other in timed if its == language), default=0)
        extra = timing.load_ms - usual
        load_ms = round(extra, 1) if extra > _OWN_LOAD_MS else 0
        points = (replace(each, cpu_ms=round(each.cpu_ms + load_ms, 3)) for each in timing.points)
        return Curve(name, title, language, tuple(points), None, timing.stopped, load_ms)

    yours = curve("yours", "Your code", language, own)
    approaches = tuple(
        replace(curve(each.name, each.title, its, timing), complexity=each.time)
        for each, its, timing in timed
    )
    return Comparison(sizes.label, yours, approaches, judge_growth(yours, approaches))


def _code(
    grader: Grader, problem: Problem, approach: Approach, preferred: str
) -> tuple[str, str] | None:
    """The approach's language and source: the learner's language if it is written in that."""
    for name in (preferred, *LANGUAGES):
        file = problem.approach_file(approach.name, LANGUAGES[name].extension)
        if file and grader.status(name).ready:
            return name, read_text(file)
    return None
