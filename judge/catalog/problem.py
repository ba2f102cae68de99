"""A problem. Its metadata is at hand; its Python files run only when something needs them."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random

from judge.catalog.constraints import Constraint, validate
from judge.catalog.errors import InputError, ProblemError
from judge.catalog.files import Script
from judge.catalog.inputs import parse_input
from judge.catalog.metadata import ExampleTable
from judge.catalog.pictures import Picture, read_picture
from judge.catalog.sizes import Sizes
from judge.catalog.suites import inputs_and_answers
from judge.catalog.values import same, show, type_fault
from judge.languages.signature import Args, Signature, Value


@dataclass(frozen=True)
class Limits:
    """Seconds are CPU time for Python on a machine of nominal speed."""

    case_seconds: float
    total_seconds: float
    memory_mb: int = 512


@dataclass(frozen=True)
class Case:
    args: Args
    expected: Value


@dataclass(frozen=True)
class Example:
    args: Args
    expected: Value
    explanation: str
    picture: Picture | None


@dataclass(frozen=True)
class EdgeCase:
    args: Args
    why: str


@dataclass(frozen=True)
class Similar:
    title: str
    difficulty: str
    why: str
    leetcode: int | None
    slug: str | None


@dataclass(frozen=True)
class Approach:
    """One of the editorial's solutions. Its code is solutions/accepted/<name>.<extension>."""

    name: str
    title: str
    time: str
    space: str


# Compared and hashed by identity, so that a problem is a cheap key for a cache.
@dataclass(frozen=True, eq=False)
class Problem:
    slug: str
    title: str = field(repr=False)
    difficulty: str = field(repr=False)
    topics: tuple[str, ...] = field(repr=False)
    pattern: str = field(repr=False)
    target_minutes: int = field(repr=False)
    leetcode: int | None = field(repr=False)
    order: int | None = field(repr=False)
    folder: Path
    signature: Signature = field(repr=False)
    tolerance: float = field(repr=False)
    limits: Limits = field(repr=False)
    rules: tuple[Constraint, ...] = field(repr=False)
    stated_examples: tuple[ExampleTable, ...] = field(repr=False)
    edge_cases: tuple[EdgeCase, ...] = field(repr=False)
    similar: tuple[Similar, ...] = field(repr=False)
    approaches: tuple[Approach, ...] = field(repr=False)

    @property
    def constraints(self) -> tuple[str, ...]:
        return tuple(rule.text for rule in self.rules)

    @cached_property
    def examples(self) -> tuple[Example, ...]:
        return tuple(
            Example(stated.args, stated.expected, stated.explanation, self.picture(stated.args))
            for stated in self.stated_examples
        )

    @cached_property
    def suite(self) -> tuple[Case, ...]:
        """The examples, which the learner knows, and then every other case, cheap ones first."""
        return tuple(Case(args, answer) for args, answer in inputs_and_answers(self))

    @cached_property
    def reference(self) -> Script:
        return Script(self.folder / "reference.py")

    @cached_property
    def checker(self) -> Script | None:
        file = self.folder / "checker.py"
        return Script(file) if file.exists() else None

    @cached_property
    def sizes(self) -> Sizes | None:
        file = self.folder / "sizes.py"
        return Sizes(file) if file.exists() else None

    def generate_inputs(self) -> list[Args]:
        """The suite's inputs, made afresh: valid, in order and without repeats."""
        script = Script(self.folder / "cases.py")
        inputs = [edge_case.args for edge_case in self.edge_cases]
        with script.blamed("cases"):
            for generated in script.function("cases")(Random(self.slug)):
                # Through JSON, as on the way to a solution: tuples become lists.
                args = json.loads(json.dumps(list(generated)))
                try:
                    inputs.append(self.read_input(args))
                except InputError as error:
                    raise ProblemError(script.file, "cases", f"{show(args)}: {error}") from None
        with script.blamed("cost"):
            cost = script.function("cost") if script.has("cost") else _written_length
            inputs.sort(key=lambda args: cost(*args))
        examples = [example.args for example in self.stated_examples]
        return list({json.dumps(args): args for args in examples + inputs}.values())

    def solve(self, args: Args) -> Value:
        copies = [deepcopy(value) if type(value) is list else value for value in args]
        answer = self.reference.call("solve", *copies)
        if fault := type_fault("the answer", answer, self.signature.returns):
            raise ProblemError(self.reference.file, f"solve on {show(args)}", fault)
        return answer

    def accepts(self, args: Args, expected: Value, got: Value) -> bool:
        """Whether `got`, which already has the right type, is a right answer."""
        if self.checker:
            return bool(self.checker.call("accepts", *deepcopy([args, expected, got])))
        return same(expected, got, self.signature.returns, self.tolerance)

    def read_input(self, typed: str | Args) -> Args:
        """Valid arguments from a JSON array or from text as people type it, or InputError."""
        args = parse_input(typed, self.signature) if isinstance(typed, str) else typed
        if not isinstance(args, list):
            raise InputError(f"An input is a list of values or a text, not {show(args)}.")
        validate(self.signature, self.rules, args)
        return list(args)

    def picture(self, args: Args) -> Picture | None:
        if not self.reference.has("picture"):
            return None
        with self.reference.blamed("picture"):
            drawn = self.reference.function("picture")(*deepcopy(args))
            return None if drawn is None else read_picture(drawn)


def _written_length(*args: Value) -> int:
    return len(json.dumps(args))
