"""A record as this server saw it, which is what a teacher is shown. No file can add to it."""

from dataclasses import dataclass
from datetime import datetime

from judge.study.events import Event, EventKind
from judge.study.record import Record
from judge.study.rules import apply

# Each shows what an open session hides, so it costs that session the same wherever it came from.
HELP = (EventKind.HINT, EventKind.GAVE_UP, EventKind.INTERVIEW_ENDED)


@dataclass(frozen=True)
class Here:
    """`last` is the time of the latest event here, and `accepted` that of the first accept."""

    record: Record
    last: datetime | None = None
    accepted: datetime | None = None


def happened_here(event: Event) -> bool:
    return not (event.from_file or event.imported or event.kind is EventKind.SELF_RATED)


def apply_here(here: Here, event: Event) -> Here:
    # This server also ends the interviews that a file left open, at the times that the file gave.
    if event.kind is EventKind.INTERVIEW_ENDED and not here.record.posed:
        return here
    if happened_here(event):
        accepted = here.accepted or (event.at if event.kind is EventKind.ACCEPTED else None)
        return Here(apply(here.record, event), event.at, accepted)
    if here.record.session and event.kind in HELP:
        return Here(apply(here.record, event), here.last, here.accepted)
    return here
