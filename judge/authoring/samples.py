"""A problem's sample solutions: its files, and the wrong programs that its mistakes make."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judge.catalog import Problem, ProblemError
from judge.catalog.files import read_text
from judge.catalog.mistakes import read_mistakes
from judge.grading import Verdict
from judge.languages import BY_EXTENSION
from judge.values import Args

_EARNABLE = [verdict for verdict in Verdict if verdict is not Verdict.JUDGE_ERROR]


@dataclass(frozen=True)
class Sample:
    """`says` is the diagnosis that it must be given."""

    name: str
    verdict: Verdict
    language: str
    source: str
    says: str | None = None
    # It is known by how it runs, and not by its answers.
    shows: str | None = None
    fails_on: Args | None = None


def read_samples(problem: Problem) -> Iterator[Sample | ProblemError]:
    try:
        mistakes = read_mistakes(problem)
    except ProblemError:
        mistakes = None  # The check of the mistakes reports it.
    specimens = mistakes.specimens if mistakes else []
    sentences = {each.sample: each.says for each in specimens}
    root = problem.folder / "solutions"
    for file in sorted(root.rglob("*")):
        parts = file.relative_to(root).parts
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            try:
                yield replace(_read_file(root, file), says=sentences.get(file))
            except ProblemError as error:
                yield error
    for each in mistakes.programs if mistakes else ():
        if not (each.sample or each.is_variant):
            says = each.says if each in specimens or each.shows else None
            name, verdict = f"mistake {each.name}", Verdict(each.verdict)
            yield Sample(name, verdict, each.language, each.source, says, each.shows, each.fails_on)


def accepted_samples(problem: Problem) -> list[Sample]:
    samples = [each for each in read_samples(problem) if isinstance(each, Sample)]
    return [sample for sample in samples if sample.verdict is Verdict.ACCEPTED]


def _read_file(root: Path, file: Path) -> Sample:
    if file.parent.parent != root or file.parent.name not in _EARNABLE:
        raise ProblemError(file, None, f"put it in a folder named one of {', '.join(_EARNABLE)}")
    if file.suffix not in BY_EXTENSION:
        raise ProblemError(file, None, f"a solution's name ends in {' or '.join(BY_EXTENSION)}")
    name = file.relative_to(root).as_posix()
    return Sample(name, Verdict(file.parent.name), BY_EXTENSION[file.suffix], read_text(file))
