"""Takes code to a grader. It stores nothing: results go to a callback."""

from judge.dispatch.interface import Busy, Dispatcher, Job, Stopped, Ticket, fault
from judge.dispatch.local import LocalDispatcher

__all__ = ["Busy", "Dispatcher", "Job", "LocalDispatcher", "Stopped", "Ticket", "fault"]
