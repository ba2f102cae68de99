"""The debrief of an interview that is over. It shows only what the learner may see now."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from judge.catalog import prose
from judge.catalog.patterns import lesson_file, slug_of
from judge.dispatch import kinds
from judge.grading.compare import Comparison
from judge.practice.interview_log import stored
from judge.practice.interview_log.stored import Measured, Question, StoredInterview
from judge.practice.interview_log.work import (
    Work,
    read_work,
    review_of,
    seconds_in,
    seconds_on,
    stretches,
)
from judge.practice.interviews.views import (
    Advice,
    ApproachCost,
    Debrief,
    InterviewAttempt,
    MeasuredGrowth,
    ProblemDebrief,
)
from judge.practice.judging.comparisons import compare
from judge.practice.judging.long_jobs import LongJob
from judge.practice.reports.rows import UNTOUCHED, is_ahead
from judge.practice.reports.timeline import RoundRating
from judge.practice.school import School
from judge.refusals import Conflict
from judge.store import Connection
from judge.store.submissions import SubmissionRow
from judge.study import Rating, Record, Review, Visible, visible


def debrief(
    school: School,
    db: Connection,
    learner: str,
    interview: StoredInterview,
    work: Mapping[str, Work],
    records: Mapping[str, Record],
) -> Debrief:
    end = interview.ended or interview.ends
    spent = stretches(interview, work, end)
    parts = []
    for question in interview.questions:
        slug, done = question.problem, work[question.problem]
        seconds, review = seconds_on(slug, spent), review_of(db, learner, slug, done)
        seen = visible(records.get(slug, UNTOUCHED))
        parts.append(_problem(school, interview, question, done, seconds, review, seen))
    advice = {
        (each.problem, each.lesson): each
        for part in parts
        for each in _advice(school, part, bool(work[part.slug].accepted), records)
    }
    return Debrief(
        seconds=seconds_in(interview, end),
        judging=any(row.result is None for done in work.values() for row in done.submissions),
        stretches=tuple(spent),
        problems=tuple(parts),
        practise_next=tuple(advice.values()),
    )


def measure(school: School, learner: str, interview_id: str, slug: str) -> LongJob[Comparison]:
    """Runs Compare on the submission whose cost was stated, and keeps its finding."""
    with school.read() as db:
        interview = stored.load(db, learner, interview_id)
        question, work = interview.question(slug), read_work(db, learner, interview)[slug]
    if not work.accepted:
        raise Conflict("No submission to this problem was accepted in the interview.")
    submission = question.stated.submission if question.stated else work.accepted[-1].id
    costs = {each.name: each.time for each in school.problem(slug).approaches}

    def keep(comparison: Comparison) -> Comparison:
        times = list(dict.fromkeys(costs[name] for name in comparison.growth.like if name in costs))
        found = Measured(submission=submission, summary=comparison.growth.summary, times=times)
        with school.write(learner) as db:
            stored.save(
                db, learner, stored.load(db, learner, interview_id).changing(slug, measured=found)
            )
        return comparison

    return replace(compare(school, learner, submission), shown=keep)


def _problem(
    school: School,
    interview: StoredInterview,
    question: Question,
    work: Work,
    seconds: float,
    review: Review | None,
    seen: Visible,
) -> ProblemDebrief:
    problem = school.catalog.get(question.problem)
    # A problem that was never reached can be asked again, so nothing is given away.
    told = problem if work.reached and seen.shows("editorial") else None
    measured = question.measured if seen.shows("compare") else None
    rows = work.submissions if seen.shows("earlier_work") else ()
    return ProblemDebrief(
        slug=question.problem,
        reached=work.reached,
        seconds=seconds,
        target_minutes=problem.target_minutes if problem else None,
        hints=tuple(seconds_in(interview, hint.at) for hint in work.hints),
        round=_rating(review) if review else None,
        hidden=f"The rest is hidden until this problem's {seen.session} ends."
        if seen.session
        else None,
        pattern=told.pattern if told and seen.shows("topics") else None,
        attempts=tuple(_attempt(interview, row, seen) for row in rows if not row.cancelled),
        measurable=bool(told and told.has_sizes and work.accepted and seen.shows("compare")),
        measured=MeasuredGrowth(measured.summary, tuple(measured.times)) if measured else None,
        approaches=tuple(ApproachCost(a.title, a.time, a.space) for a in told.approaches)
        if told
        else (),
        follow_ups=prose.follow_ups(told) if told else (),
    )


def _rating(review: Review) -> RoundRating:
    recall = review.round is not None and review.round.recall
    bars = review.mastery_before, review.mastery_after
    return RoundRating(recall, review.rating, review.reason, review.counted, *bars)


def _attempt(interview: StoredInterview, row: SubmissionRow, seen: Visible) -> InterviewAttempt:
    result = kinds.SUBMIT.answer.validate_python(row.result) if row.result else None
    failure = result.failure if result else None
    return InterviewAttempt(
        submission=row.id,
        second=seconds_in(interview, row.created),
        verdict=result.verdict if result else None,
        message=failure.message if failure else None,
        cause=failure.diagnosis if failure and seen.shows("diagnoses") else None,
    )


def _advice(
    school: School, part: ProblemDebrief, solved: bool, records: Mapping[str, Record]
) -> Iterator[Advice]:
    problem = school.catalog.get(part.slug)
    if problem is None or part.hidden:
        return
    if not part.reached:
        yield Advice(problem.title, "You did not reach it.", problem=part.slug)
        return
    if not solved:
        why = "Finish it without the clock, and then read its editorial."
        yield Advice(problem.title, why, problem=part.slug)
    struggled = not solved or bool(part.round and part.round.rating in (Rating.AGAIN, Rating.HARD))
    slow = part.seconds > 60 * problem.target_minutes
    if struggled and lesson_file(school.catalog, problem.pattern):
        why = f"It teaches the pattern behind {problem.title}."
        yield Advice(f"The lesson on {problem.pattern}", why, lesson=slug_of(problem.pattern))
    kin = [
        other
        for other in school.catalog.problems()
        if other.pattern == problem.pattern
        and other.slug != problem.slug
        and is_ahead(records, other.slug)
        and visible(records.get(other.slug, UNTOUCHED)).shows("topics")
    ]
    if struggled or slow:
        other = min(kin, key=lambda each: each.target_minutes, default=None)
        why = f"A short one of the same pattern as {problem.title}, to "
        why += "make the idea your own." if struggled else "gain speed."
    else:
        other = max(kin, key=lambda each: each.target_minutes, default=None)
        why = f"{problem.title} went well. This is the most demanding of its pattern that is left."
    if other:
        yield Advice(other.title, why, problem=other.slug)
