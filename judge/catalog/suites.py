"""A problem's suite: built once for each version of its folder, and kept for a few problems."""

import json
import os
import sys
import threading
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import Random
from weakref import WeakKeyDictionary

from judge import paths
from judge.catalog import cache, contents
from judge.catalog.cases import EncodedCase
from judge.catalog.errors import InputError, ProblemError
from judge.catalog.files import Script, as_json
from judge.catalog.generating import derived_inputs
from judge.catalog.problem import Problem
from judge.catalog.shrinking import weight
from judge.languages import wire
from judge.values import Args, show

_KEPT_IN_MEMORY = 24
_building: WeakKeyDictionary[Problem, threading.Lock] = WeakKeyDictionary()


def suite_of(problem: Problem) -> tuple[EncodedCase, ...]:
    """The examples, which the learner knows, and then every other case, cheap ones first."""
    with _building.setdefault(problem, threading.Lock()):
        return _suite(problem)


def is_repeatable(problem: Problem) -> bool:
    """Whether drawing the inputs again gives the suite's. They are not checked or sorted again."""
    suite = {case.request for case in suite_of(problem)}
    if (script := _cases_script(problem)) is None:
        return True
    examples = [example.args for example in problem.examples]
    again = _drawn_inputs(problem, script, validate=False)
    return suite == set(map(wire.request, examples + again))


def generate_inputs(problem: Problem) -> list[Args]:
    """The suite's inputs, made afresh: valid, in order and without repeats."""
    script = _cases_script(problem)
    inputs = _drawn_inputs(problem, script, validate=True)
    if script and script.has("cost"):
        inputs.sort(key=lambda args: script.call("cost", *args))
    elif problem.derives_cases:
        inputs.sort(key=lambda args: weight(problem, args))
    else:
        inputs.sort(key=lambda args: len(json.dumps(args)))
    examples = [example.args for example in problem.examples]
    return list({json.dumps(args): args for args in examples + inputs}.values())


def _cases_script(problem: Problem) -> Script | None:
    return problem.cases_script if problem.derives_cases else Script(problem.folder / "cases.py")


def _drawn_inputs(problem: Problem, script: Script | None, validate: bool) -> list[Args]:
    inputs = [edge_case.args for edge_case in problem.edge_cases]
    if script and (script.has("cases") or not problem.derives_cases):
        inputs += _written_inputs(problem, script, validate)
    if problem.derives_cases:
        rng, large = Random(f"{problem.slug}/derived"), problem.suite_plan.large
        inputs += derived_inputs(problem.signature.inputs, problem.admit, rng, large)
    return inputs


def _written_inputs(problem: Problem, script: Script, validate: bool) -> Iterator[Args]:
    with script.blamed("cases"):
        for args in map(as_json, script.function("cases")(Random(problem.slug))):
            try:
                yield problem.read_input(args) if validate else args
            except InputError as error:
                raise ProblemError(script.file, "cases", f"{show(args)}: {error}") from None


@lru_cache(maxsize=_KEPT_IN_MEMORY)
def _suite(problem: Problem) -> tuple[EncodedCase, ...]:
    name, key = f"suite-{problem.slug}", _key(problem)
    if key and (kept := cache.load(name, key)):
        return tuple(EncodedCase(request.encode(), reply.encode()) for request, reply in kept)
    built = tuple(map(problem.case, generate_inputs(problem)))
    # A file that was saved meanwhile may or may not have gone into it.
    if key and key == _key(problem):
        cache.save(name, key, [(case.request.decode(), case.reply.decode()) for case in built])
    return built


def _key(problem: Problem) -> str | None:
    try:
        return cache.digest(_ingredients(problem))
    except OSError:
        return None


def _ingredients(problem: Problem) -> Iterator[bytes]:
    # `random` may draw differently in another Python.
    yield sys.version.encode()
    for folder in ("catalog", "values", "languages/python/driver"):
        yield from map(Path.read_bytes, sorted((paths.PACKAGE / folder).glob("*.py")))
    # These were read earlier, and their files may have changed since.
    stated = [each.args for each in problem.examples], [e.args for e in problem.edge_cases]
    loaded = stated, repr(problem.signature), problem.constraints, problem.reference_source
    yield json.dumps(loaded).encode()
    # Any file may be data for the cases, such as a word list.
    for name, content in contents.files(problem.folder):
        yield os.fsencode(name)
        yield content
