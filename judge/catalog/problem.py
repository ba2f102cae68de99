"""A problem. Its metadata is at hand; its Python files run only when something needs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from random import Random

from judge.catalog.cases import EncodedCase
from judge.catalog.errors import InputError, ProblemError
from judge.catalog.files import Script, as_json, blamed, read_text
from judge.catalog.inputs import parse_input
from judge.catalog.metadata import SuiteTable
from judge.catalog.sizes import DerivedSizes, Sizes, WrittenSizes
from judge.languages.python import trusted
from judge.values import Args, Difference, Signature, Value, show
from judge.values.inputs import Constraint


@dataclass(frozen=True)
class StatedLimits:
    """Seconds are CPU time on a machine of nominal speed. The defaults suit most problems."""

    case_seconds: float = 2
    total_seconds: float = 8
    memory_mb: int = 512


@dataclass(frozen=True)
class Example:
    args: Args
    expected: Value
    explanation: str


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
    limits: StatedLimits = field(repr=False)
    measured_limits: Mapping[str, StatedLimits] = field(repr=False)
    relations: tuple[Constraint, ...] = field(repr=False)
    # The constraint that `valid` in cases.py checks, in words.
    valid_text: str | None = field(repr=False)
    reference_name: str | None = field(repr=False)
    independent_name: str | None = field(repr=False)
    suite_plan: SuiteTable = field(repr=False)
    examples: tuple[Example, ...] = field(repr=False)
    edge_cases: tuple[EdgeCase, ...] = field(repr=False)
    similar: tuple[Similar, ...] = field(repr=False)
    approaches: tuple[Approach, ...] = field(repr=False)

    def approach_file(self, name: str, extension: str) -> Path | None:
        """An approach that the constraints are there to rule out lies among the slow solutions."""
        folders = (self.folder / "solutions" / each for each in ("accepted", "time_limit"))
        return next(filter(Path.is_file, (each / f"{name}{extension}" for each in folders)), None)

    def limits_for(self, language: str) -> StatedLimits:
        return self.measured_limits.get(language, self.limits)

    @property
    def constraints(self) -> tuple[str, ...]:
        rules = (*self._type_rules, *self.relations)
        return (*(rule.text for rule in rules), *filter(None, [self.valid_text]))

    @cached_property
    def cases_script(self) -> Script | None:
        return self._script("cases.py")

    @cached_property
    def reference_script(self) -> Script | None:
        return self._script("reference.py")

    @cached_property
    def checker(self) -> Script | None:
        return self._script("checker.py")

    @cached_property
    def reference_file(self) -> Path:
        """The approach that problem.toml names, or else reference.py, or else the last approach."""
        written = self.folder / "reference.py"
        if not self.reference_name and (written.exists() or not self.approaches):
            return written
        name = self.reference_name or self.approaches[-1].name
        return self.folder / "solutions" / "accepted" / f"{name}.py"

    @cached_property
    def reference_source(self) -> str:
        script = self.reference_script
        written = script and script.file == self.reference_file
        return script.source if script and written else read_text(self.reference_file)

    @cached_property
    def derives_cases(self) -> bool:
        """A folder with a solver of its own lists its own cases, unless it says otherwise."""
        derive = self.suite_plan.derive
        return self.reference_file.parent != self.folder if derive is None else derive

    @property
    def has_sizes(self) -> bool:
        """Unlike `sizes`, this runs none of the problem's code."""
        return self.derives_cases or (self.folder / "sizes.py").exists()

    @cached_property
    def sizes(self) -> Sizes | None:
        if (file := self.folder / "sizes.py").exists():
            return WrittenSizes(file)
        if not self.derives_cases:
            return None
        file = self.folder / "cases.py"
        return DerivedSizes(file, self.signature.inputs, self.admit, self.cases_script)

    def case(self, args: Args) -> EncodedCase:
        return EncodedCase.of(args, self.solve(args))

    def solve(self, args: Args) -> Value:
        answer = self.signature.solve(self._reference, args)
        if misfit := self.signature.answer(args).misfit(answer):
            raise ProblemError(
                self.reference_file, f"solve on {show(args)}", misfit.of("the answer")
            )
        return answer

    def difference(self, args: Args, expected: Value, got: Value) -> Difference | None:
        """None if `got`, which already has the right type, is a right answer."""
        if self.checker:
            right = self.checker.call("accepts", *as_json([args, expected, got]))
            return None if right else Difference(None, None, "Other answers may be right too.")
        return self.signature.answer(args).difference(expected, got)

    def accepts(self, args: Args, expected: Value, got: Value) -> bool:
        """`got` may be any JSON."""
        fits = self.signature.answer(args).misfit(got) is None
        return fits and self.difference(args, expected, got) is None

    def read_input(self, typed: str | Args, run_scripts: bool = True) -> Args:
        """Valid arguments from a JSON array or from text as people type it, or InputError."""
        args = parse_input(typed, self.signature) if isinstance(typed, str) else typed
        if not isinstance(args, list):
            raise InputError(f"An input is a list of values or a text, not {show(args)}.")
        if fault := self._type_fault(args) or self._own_fault(args, run_scripts):
            raise InputError(f"{fault}.")
        return list(args)

    def admit(self, rng: Random, args: Args) -> Args | None:
        """A generated input if it is valid, or what `repair` in cases.py makes of it, or None."""
        if self._type_fault(args):
            return None
        if not self._own_fault(args):
            return args
        hooks = self.cases_script
        repaired = hooks and hooks.has("repair") and hooks.call("repair", rng, *as_json(args))
        args = as_json(repaired or [])
        return None if self._type_fault(args) or self._own_fault(args) else args

    @cached_property
    def _type_rules(self) -> list[Constraint]:
        return self.signature.inputs.constraints()

    @cached_property
    def _reference(self) -> Callable[[Args], Value]:
        file, script = self.reference_file, self.reference_script
        if script and script.file == file:
            return lambda args: script.call("solve", *_copied(args))
        with blamed(file, None):
            call = trusted.load(self.reference_source, file, self.signature)
        return partial(_blaming, file, call)

    def _type_fault(self, args: Args) -> str | None:
        return self.signature.inputs.misfit(args) or self._breach(self._type_rules, args)

    def _own_fault(self, args: Args, run_scripts: bool = True) -> str | None:
        breach = self._breach(self.relations, args)
        if breach or not (self.valid_text and run_scripts):
            return breach
        if self.cases_script is None:
            raise ProblemError(self.folder / "cases.py", "valid", "this function is missing")
        if self.cases_script.call("valid", *args):
            return None
        return f"This input breaks the constraint: {self.valid_text}"

    def _breach(self, rules: Sequence[Constraint], args: Args) -> str | None:
        values = {p.name: v for p, v in zip(self.signature.parameters, args, strict=True)}
        for rule in rules:
            if breach := rule.breach(values):
                is_formula = any(sign in rule.text for sign in "≤≥<>=≠")
                text = rule.text if is_formula else f"“{rule.text}”"
                return f"{breach} breaks the constraint {text}"
        return None

    def _script(self, name: str) -> Script | None:
        file = self.folder / name
        return Script(file) if file.exists() else None


def _copied(args: Args) -> Args:
    return as_json(args) if list in map(type, args) else args


def _blaming(file: Path, call: Callable[[Args], Value], args: Args) -> Value:
    try:
        return call(args)
    except (Exception, SystemExit):
        with blamed(file, f"solve on {show(args)}"):
            raise
