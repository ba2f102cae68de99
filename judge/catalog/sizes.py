"""A problem's inputs by size, from its sizes.py: for shrinking, stress tests and timing."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from judge.catalog.errors import ProblemError
from judge.catalog.files import Script
from judge.languages.signature import Args


class Sizes:
    """`label` says what a size is. `count` is the number of valid inputs, if they can be listed."""

    def __init__(self, file: Path) -> None:
        self._script = script = Script(file)
        self.label = script.constant("LABEL", str)
        self.smallest = script.constant("SMALLEST", int)
        self.largest = script.constant("LARGEST", int)
        self.count = script.constant("COUNT", int) if script.has("every_input") else None
        if not 0 <= self.smallest <= self.largest:
            raise ProblemError(file, "SMALLEST", "must be from 0 to LARGEST")

    def of(self, args: Args) -> int:
        return int(self._script.call("size", *args))

    def sample(self, rng: Random, size: int) -> Args:
        """A valid input of about this size."""
        with self._script.blamed("of_size"):
            # Through JSON, as on the way to a solution: tuples become lists.
            return list(json.loads(json.dumps(self._script.function("of_size")(rng, size))))

    def every_input(self) -> Iterator[Args]:
        """All valid inputs, smallest first; none if `count` is None."""
        if self.count is not None:
            with self._script.blamed("every_input"):
                yield from map(list, self._script.function("every_input")())
