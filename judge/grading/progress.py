"""The handle through which another thread watches, or cancels, a piece of judging."""

from dataclasses import dataclass


@dataclass
class Progress:
    passed: int = 0
    total: int = 0
    cancelled: bool = False
    # The case under way is taking far longer than any approach would.
    slow: bool = False

    def cancel(self) -> None:
        self.cancelled = True
