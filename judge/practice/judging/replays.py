"""Replay: record a Python run line by line, and draw any moment of it. It is no attempt."""

from judge.catalog import InputError
from judge.catalog.pictures.running import Moment, MomentView, view_of
from judge.dispatch import kinds
from judge.grading.tracing import Trace
from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.practice.inputs import check_language, check_size
from judge.practice.judging import long_jobs
from judge.practice.judging.long_jobs import LongJob
from judge.practice.learning.study import read_record, require
from judge.practice.school import School
from judge.refusals import InvalidInput
from judge.values import Args

_PYTHON = LANGUAGES["python"]


def record(
    school: School,
    learner: str,
    slug: str,
    language: str,
    source: str | None,
    approach: str | None,
    case: str | Args,
) -> LongJob[Trace]:
    """Of the learner's `source`, or of the editorial's `approach`."""
    problem, study = school.problem(slug), read_record(school, learner, slug)
    require(study, "replay")
    check_language(language)
    if language != _PYTHON.name:
        raise InvalidInput(
            f"Replay is for Python. In {LANGUAGES[language].label}, print values and use Run."
        )
    if approach is not None and source is None:
        require(study, "editorial")
        names = [each.name for each in problem.approaches]
        file = problem.approach_file(approach, _PYTHON.extension) if approach in names else None
        if file is None:
            raise InvalidInput(f"There is no approach {approach[:40]!r}. Use: {', '.join(names)}.")
        source = file.read_text("utf-8")
    elif source is None or approach is not None:
        raise InvalidInput('Send either "source" or "approach".')
    try:
        args = problem.read_input(case)
    except InputError as error:
        raise InvalidInput(str(error)) from None
    return long_jobs.start(school, kinds.TRACE, school.job(learner, slug, language, source), args)


def draw(school: School, learner: str, slug: str, moment: Moment) -> MomentView:
    school.problem(slug)
    require(read_record(school, learner, slug), "replay")
    check_size("The source", moment.source, MAX_SOURCE_BYTES)
    return view_of(moment)
