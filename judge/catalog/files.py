"""Reads a problem's text and Python files, and blames the right one when something goes wrong."""

import json
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from judge.catalog.errors import ProblemError
from judge.text import decode_text
from judge.values import show

T = TypeVar("T")


def read_text(file: Path) -> str:
    try:
        return decode_text(file.read_bytes())
    except FileNotFoundError:
        raise ProblemError(file, None, "missing") from None
    except OSError as error:
        raise ProblemError(file, None, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise ProblemError(file, None, str(error)) from None


class Script:
    """One of a problem's own Python files. It is trusted, and runs in this process."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.source = source = read_text(file)
        # Not imported, so that no bytecode is left in the folder or read stale from it.
        self._module = ModuleType(f"<{file}>")
        self._module.__file__ = str(file)
        sys.modules[self._module.__name__] = self._module  # dataclasses look their module up
        with self.blamed(None):
            exec(compile(source, file, "exec"), vars(self._module))

    def has(self, name: str) -> bool:
        return callable(getattr(self._module, name, None))

    def function(self, name: str) -> Callable[..., Any]:
        if not self.has(name):
            raise ProblemError(self.file, name, "this function is missing")
        function: Callable[..., Any] = getattr(self._module, name)
        return function

    def call(self, name: str, *args: Any) -> Any:
        """As a call within `blamed`, but cheap enough to make for every input there is."""
        try:
            return getattr(self._module, name)(*args)
        except (Exception, SystemExit):
            self.function(name)
            with self.blamed(f"{name} on {show(list(args))}"):
                raise

    def constant(self, name: str, kind: type[T]) -> T:
        value = getattr(self._module, name, None)
        if not isinstance(value, kind):
            raise ProblemError(self.file, name, f"must be set to a value of type {kind.__name__}")
        return value

    def blamed(self, field: str | None) -> AbstractContextManager[None]:
        return blamed(self.file, field)


@contextmanager
def blamed(file: Path, field: str | None) -> Iterator[None]:
    """Turn whatever the file's code raises into a ProblemError with its line."""
    try:
        yield
    except ProblemError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        where = f" (line {lines[-1]})" if lines else ""
        raise ProblemError(file, field, f"{type(error).__name__}: {error}{where}") from error


def as_json(values: Iterable[Any]) -> list[Any]:
    """A copy that has been through JSON, as on the way to a solution: tuples become lists."""
    return list(json.loads(json.dumps(list(values))))
