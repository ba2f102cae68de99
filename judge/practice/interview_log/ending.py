"""Ends interviews. Nothing watches the clock: whoever next opens the school or sends a request
ends those whose time has run out, with events dated at their end.
"""

from contextlib import suppress
from datetime import datetime, timedelta, tzinfo

from judge.practice import history
from judge.practice.interview_log import stored
from judge.practice.interview_log.stored import StoredInterview
from judge.practice.interview_log.work import read_work, seconds_on, stretches
from judge.practice.zones import zone_of
from judge.refusals import NotFound
from judge.store import Connection, Store, StoreError, drafts, interviews, new_id
from judge.study import Event, EventKind

# A problem that was on show for less than this, with nothing typed, was only glanced at.
GLANCE_SECONDS = 120
# Less than the shortest interview, so one that any process starts meanwhile is seen in time.
_QUIET = timedelta(seconds=30)


class Alarm:
    """Ends the interviews whose time has run out, and asks the database only when one may have."""

    def __init__(self, store: Store, zone: tzinfo) -> None:
        self._store, self._zone = store, zone
        self._quiet: tuple[datetime, datetime] | None = None

    def check(self, now: datetime) -> None:
        if self._quiet and self._quiet[0] <= now < self._quiet[1]:
            return
        # An interview that cannot be ended now keeps hiding, and the next request tries again.
        with suppress(StoreError):
            with self._store.read() as db:
                unended = interviews.unended(db)
            for learner, interview_id, ends in unended:
                if ends <= now:
                    # It is not found if its learner has just been erased.
                    with suppress(NotFound), self._store.write(learner) as db:
                        end(db, learner, stored.load(db, learner, interview_id), self._zone, now)
            self._quiet = now, min([now + _QUIET, *(ends for *_, ends in unended if ends > now)])


def end(
    db: Connection, learner: str, interview: StoredInterview, zone: tzinfo, now: datetime
) -> StoredInterview:
    """At `now`, or when its time ran out. One that is over stays so. `zone` is the server's."""
    if interview.ended:
        return interview
    ended = max(interview.started, min(now, interview.ends))
    zone = zone_of(db, learner, zone)
    work = read_work(db, learner, interview)
    spent = stretches(interview, work, ended)
    for slug, done in work.items():
        if not done.events:
            continue
        start = done.events[0]
        typed = drafts.of_check(db, learner, slug, start.id)
        reached = bool(typed) or seconds_on(slug, spent) >= GLANCE_SECONDS
        # A start after the end followed an event in the future, and so did all the work since.
        ran_out = start.at <= ended == interview.ends
        at = ended if ran_out else history.next_moment(db, learner, slug, ended)
        at = history.local(max(at, start.at), zone)
        event = Event(
            new_id(), at, EventKind.INTERVIEW_ENDED, interview=interview.id, reached=reached
        )
        history.append(db, learner, slug, event)
        # With no everyday draft to go back to, the editor stays on the interview's code.
        for language, source in typed:
            if drafts.get(db, everyday := drafts.Slot(learner, slug, language, "")) is None:
                drafts.save(db, everyday, source, ended)
    interview = interview.model_copy(update={"ended": ended})
    stored.save(db, learner, interview)
    return interview
