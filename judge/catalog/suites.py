"""A problem's suite is built once for each version of its folder."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from judge.catalog import cache, contents
from judge.languages.signature import Args, Value

if TYPE_CHECKING:
    from judge.catalog.problem import Problem


def inputs_and_answers(problem: "Problem") -> list[tuple[Args, Value]]:
    name, key = f"suite-{problem.slug}", _key(problem)
    if key and (kept := cache.load(name, key)):
        return [(args, answer) for args, answer in kept]
    built = [(args, problem.solve(args)) for args in problem.generate_inputs()]
    # A file that was saved meanwhile may or may not have gone into it.
    if key and key == _key(problem):
        cache.save(name, key, built)
    return built


def _key(problem: "Problem") -> str | None:
    try:
        return cache.digest(_ingredients(problem))
    except OSError:
        return None


def _ingredients(problem: "Problem") -> Iterator[bytes]:
    # `random` may draw differently in another Python.
    yield sys.version.encode()
    for module in sorted(Path(__file__).parent.glob("*.py")):
        yield module.read_bytes()
    # These were read earlier, and their files may have changed since.
    stated = [each.args for each in problem.stated_examples], [e.args for e in problem.edge_cases]
    loaded = stated, repr(problem.signature), problem.constraints, problem.reference.source
    yield json.dumps(loaded).encode()
    # Any file may be data for the cases, such as a word list.
    for name, content in contents.files(problem.folder):
        yield os.fsencode(name)
        yield content
