"""Says where a case was when it broke a limit, from what its driver saw."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from judge.catalog import Problem, ProblemError
from judge.catalog.mistakes import read_mistakes
from judge.grading.explain import Outcome
from judge.grading.results import Verdict
from judge.languages import Program
from judge.languages.sightings import Compiled, EndlessLoop, Sighting, parse_sighting

LIMITS = (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)
_SHOWN_LINES, _SHOWN_NAMES = 3, 6
# Of the most frequent line's sightings.
_LEAST_SHARE = 0.2
_LEAST_GROWTH = 1.5


@dataclass(frozen=True)
class _Growth:
    name: str
    size: int
    has_duplicates: bool


def is_proof(aside: bytes) -> bool:
    """Whether the driver has shown that the case will never end."""
    return b'"endless"' in aside and bool((seen := parse_sighting(aside)) and seen.endless)


def located(
    outcome: Outcome, asides: Iterable[bytes], problem: Problem, program: Program, source: str
) -> Outcome:
    """The outcome of a time or memory limit, with its lines and any known mistake."""
    sightings = [each for each in map(parse_sighting, asides) if each]
    text = source.split("\n")

    def quoted(lines: Sequence[int]) -> list[str]:
        return [f"  line {line}: {text[line - 1].strip()[:200]}" for line in lines]

    loop = next((each.endless for each in sightings if each.endless), None)
    if loop and outcome.verdict is Verdict.TIME_LIMIT and 0 < loop.line <= len(text):
        message = "\n".join([_endless(loop), *quoted([loop.line])])
        return replace(outcome, message=message, line=loop.line)

    lines = [] if outcome.line else _busiest(sightings, program, len(text))
    growth, said = _growth(sightings), [outcome.message or ""]
    if growth:
        alike = ", and its newest ones are mostly duplicates" * growth.has_duplicates
        said.append(f"{growth.name} grew to at least {growth.size:,} items{alike}.")
    if lines:
        timed = outcome.verdict is Verdict.TIME_LIMIT
        said += ["The time went here:" if timed else "It was at work here:", *quoted(lines)]
    return replace(
        outcome,
        message="\n".join(said),
        line=outcome.line or next(iter(lines), None),
        diagnosis=_known_mistake(problem) if growth and growth.has_duplicates else None,
    )


def earlier_cases(passed: int, examples: int) -> str:
    if passed > examples:
        return f"It was right on all {passed:,} cases before this one, which are smaller or easier."
    if passed:
        earlier = f"{passed} examples" if passed > 1 else "example"
        return f"It was right on the {earlier} before this one."
    return "This is the first case, so no smaller input was tried."


def _endless(loop: EndlessLoop) -> str:
    turns = "after each turn" if loop.turns == 1 else f"every {loop.turns:,} turns"
    said = (
        f"The loop at line {loop.line} never ends, so it was stopped early: "
        f"it is back in exactly the same state {turns}."
    )
    if not loop.unchanged:
        return said
    *others, last = loop.unchanged[:_SHOWN_NAMES]
    names = f"{', '.join(others)} and {last} never change" if others else f"{last} never changes"
    return f"{said} From one turn to the next, {names}."


def _busiest(sightings: Sequence[Sighting], program: Program, last_line: int) -> list[int]:
    places: dict[str, list[int]] = {}
    if isinstance(program, Compiled):
        places = program.lines_at([at for each in sightings for at in each.addresses])
    # Code that went quiet on a line that it had just reached was held up by that line.
    went_quiet = bool(sightings) and sightings[-1].first
    counts: Counter[int] = Counter()
    for each in sightings[-1:] if went_quiet else [s for s in sightings if not s.first]:
        stack = [*each.lines, *(line for at in each.addresses for line in places.get(at, ()))]
        counts.update([line for line in stack if line and 0 < line <= last_line][:1])
    common = counts.most_common(_SHOWN_LINES)
    return [line for line, count in common if count >= common[0][1] * _LEAST_SHARE]


def _growth(sightings: Sequence[Sighting]) -> _Growth | None:
    """The largest collection that was seen to grow."""
    counted = [each for each in sightings if each.sizes]
    for name, size in Counter(counted[-1].sizes if counted else {}).most_common():
        sizes = [each.sizes[name] for each in counted if name in each.sizes]
        if size >= sizes[0] * _LEAST_GROWTH and sizes == sorted(sizes) and len(set(sizes)) > 2:
            return _Growth(name, size, name in counted[-1].duplicates)
    return None


def _known_mistake(problem: Problem) -> str | None:
    try:
        mistakes = read_mistakes(problem)
    except ProblemError:
        # The verdict stands without a diagnosis, and `problems check` reports the file.
        return None
    programs = mistakes.programs if mistakes else ()
    return next((each.says for each in programs if each.shows == "duplicates"), None)
