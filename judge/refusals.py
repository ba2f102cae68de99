"""Why a learner's request was refused. `str(error)` is a message that they can act on."""

from collections.abc import Iterator
from contextlib import contextmanager

from judge.dispatch import Busy, DispatcherClosed, Failed
from judge.store import STOPPING, StoreAway, StoreError


class PracticeError(Exception):
    pass


class NotFound(PracticeError):
    """No such problem, hint or submission for this learner."""


class InvalidInput(PracticeError):
    """An unknown language, empty source, a case outside the constraints, and the like."""


class TooLarge(InvalidInput):
    """Input past a stated limit of size."""


class Locked(PracticeError):
    """The study rules keep this hidden for now."""


class Conflict(PracticeError):
    """The request does not fit what has happened so far, like a hint asked for out of order."""


class QueueFull(PracticeError):
    """Too much is waiting to be judged. `retry_after` is in seconds."""

    def __init__(self, retry_after: int, own: bool = False) -> None:
        cause = "Too much of your code is waiting to be judged" if own else "The judge is busy"
        super().__init__(f"{cause}. Try again in {retry_after} s.")
        self.retry_after = retry_after


class Unavailable(PracticeError):
    """Code cannot be judged here now: no sandbox works, or the server is stopping."""


class StorageError(PracticeError):
    """The data folder is full, unwritable, damaged or from a newer release."""


class SignInNeeded(PracticeError):
    """The caller has not shown who they are."""


class Denied(PracticeError):
    """The caller is known, and may not do this."""


class TooManyTries(PracticeError):
    """Passwords are not being checked for this caller now. `retry_after` is in seconds."""

    def __init__(self, cause: str, retry_after: int) -> None:
        wait = f"{retry_after} s" if retry_after < 60 else f"{-(-retry_after // 60)} min"
        super().__init__(f"{cause} Try again in {wait}.")
        self.retry_after = retry_after


class StorageAway(StorageError):
    """The database server is out of reach or busy."""


@contextmanager
def refusals() -> Iterator[None]:
    """Turns the lower layers' errors into refusals."""
    try:
        yield
    except StoreAway as error:
        raise StorageAway(str(error)) from error
    except StoreError as error:
        raise StorageError(str(error)) from error
    except Busy as error:
        raise QueueFull(error.retry_after, error.own) from None
    except Failed as error:
        raise Unavailable(str(error)) from None
    except DispatcherClosed:
        raise Unavailable(STOPPING) from None
