"""The two ways the catalog says no: to a problem's author, and to a learner."""

from pathlib import Path

BROKEN = (
    "This problem's files need mending, which is no fault of yours. Whoever runs the server will "
    "find the cause in its log, or with `knightschool problems check`."
)


class ProblemError(Exception):
    """A fault in a problem's folder. `field` is None when the file as a whole is at fault."""

    def __init__(self, file: Path, field: str | None, reason: str) -> None:
        super().__init__(file, field, reason)
        self.file = file
        self.field = field
        self.reason = reason

    @property
    def where(self) -> str:
        """For learners, who are shown no path and no exception."""
        return ": ".join(filter(None, (self.file.name, self.field)))

    @property
    def slug(self) -> str:
        """For a fault that left a problem out, which lies in its folder or a file at its top."""
        return self.file.parent.name if self.file.suffix == ".toml" else self.file.name

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.field, self.reason) if part)


class InputError(ValueError):
    """An input that the problem does not take. The message is for the learner."""
