"""Takes code to a grader. It stores nothing: answers go to the caller.

`judge.dispatch.remote` is not imported here, as it needs the `scale` extra.
"""

from judge.dispatch.interface import Busy, DispatcherClosed, Failed, Job, Judges
from judge.dispatch.kinds import JobKind, fault
from judge.dispatch.local import LocalDispatcher
from judge.dispatch.queueing import Dispatcher
from judge.dispatch.ticket import Ticket

__all__ = [
    "Busy",
    "Dispatcher",
    "DispatcherClosed",
    "Failed",
    "Job",
    "JobKind",
    "Judges",
    "LocalDispatcher",
    "Ticket",
    "fault",
]
