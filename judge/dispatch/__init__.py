"""Takes code to a grader. It stores nothing: results go to a callback.

`judge.dispatch.remote` is not imported here, as it needs the `scale` extra.
"""

from judge.dispatch.interface import (
    Busy,
    Dispatcher,
    Failed,
    Job,
    Judges,
    Load,
    Pending,
    Stopped,
    Ticket,
    fault,
)
from judge.dispatch.kinds import Kind
from judge.dispatch.local import LocalDispatcher

__all__ = [
    "Busy",
    "Dispatcher",
    "Failed",
    "Job",
    "Judges",
    "Kind",
    "Load",
    "LocalDispatcher",
    "Pending",
    "Stopped",
    "Ticket",
    "fault",
]
