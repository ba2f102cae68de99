"""Calls a problem's own reference solution in this process, as the driver would in a sandbox."""

import json
import sys
import typing
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from judge.languages.python.driver import calls, nodes
from judge.values import Args, Signature, Value


def load(source: str, file: Path, signature: Signature) -> Callable[[Args], Value]:
    """Never give it submitted code. It raises whatever the source raises."""
    module = sys.modules[f"<{file}>"] = ModuleType(f"<{file}>")  # dataclasses look theirs up
    names = vars(module)
    # Subclasses, so that what one solution adds to a class is not added for all.
    names.update({name: type(name, (kind,), {}) for name, kind in nodes.CLASSES.items()})
    names.update(List=typing.List, Optional=typing.Optional)  # noqa: UP006
    exec(compile(source, file, "exec"), names)
    outline, solution = signature.outline(), names[signature.class_name]

    def call(args: Args) -> Value:
        caller = calls.Caller(outline, solution, names)
        # Through JSON both ways: the solution may change its input, and may answer in tuples.
        return json.loads(json.dumps(caller.answer(json.loads(json.dumps(args)))))

    return call
