"""The two ways the catalog says no: to a problem's author, and to a learner."""

from pathlib import Path


class ProblemError(Exception):
    """A fault in a problem's folder. `field` is None when the file as a whole is at fault."""

    def __init__(self, file: Path, field: str | None, reason: str) -> None:
        super().__init__(file, field, reason)
        self.file = file
        self.field = field
        self.reason = reason

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.field, self.reason) if part)


class InputError(ValueError):
    """An input that the problem does not take. The message is for the learner."""
