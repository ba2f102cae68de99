"""A problem's inputs by size: for shrinking, stress tests and timing."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from judge.catalog import generating
from judge.catalog.errors import ProblemError
from judge.catalog.files import Script, as_json
from judge.values import Args, Inputs

_SIZES_TRIED = 8


class DerivedSizes:
    """From the signature. `of_size` in cases.py, if it is there, gives the typical inputs."""

    count = None

    def __init__(
        self, file: Path, inputs: Inputs, admit: generating.Admit, hooks: Script | None
    ) -> None:
        self.file, self._inputs, self._admit = file, inputs, admit
        self._hooks = hooks if hooks and hooks.has("of_size") else None
        self.label, self.of = inputs.size_label, inputs.size
        self.smallest, self.largest = inputs.sizes

    def sample(self, rng: Random, size: int) -> Args:
        """A valid input of about this size, of any shape."""
        typical = self._hooks and rng.random() < 0.5
        return self.typical(rng, size) if typical else self._generated(rng, size, None)

    def typical(self, rng: Random, size: int) -> Args:
        """One to time a solution on."""
        if self._hooks is None:
            return self._generated(rng, size, 0)
        return as_json(self._hooks.call("of_size", rng, size))

    def every_input(self) -> Iterator[Args]:
        return iter(())

    def _generated(self, rng: Random, size: int, shape: int | None) -> Args:
        for near in range(size, size + _SIZES_TRIED):
            if args := generating.sample(self._inputs, self._admit, rng, near, shape):
                return args
        if self._hooks:
            return self.typical(rng, size)
        reason = f"no generated input of size {size:,} is valid: write repair() or of_size()"
        raise ProblemError(self.file, "repair", reason)


class WrittenSizes:
    """From sizes.py. `count` is the number of valid inputs, if they can be listed."""

    def __init__(self, file: Path) -> None:
        self.file = file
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
        with self._script.blamed("of_size"):
            return as_json(self._script.function("of_size")(rng, size))

    typical = sample

    def every_input(self) -> Iterator[Args]:
        """All valid inputs, smallest first; none if `count` is None."""
        if self.count is not None:
            with self._script.blamed("every_input"):
                yield from map(list, self._script.function("every_input")())


Sizes = DerivedSizes | WrittenSizes
