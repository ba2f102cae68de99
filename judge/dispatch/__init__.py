"""Takes code to a grader. It stores nothing: results go to a callback."""

from judge.dispatch.interface import Busy, Dispatcher, Failed, Job, Pending, Stopped, Ticket, fault
from judge.dispatch.kinds import Kind
from judge.dispatch.local import LocalDispatcher

__all__ = [
    "Busy",
    "Dispatcher",
    "Failed",
    "Job",
    "Kind",
    "LocalDispatcher",
    "Pending",
    "Stopped",
    "Ticket",
    "fault",
]
