"""A constraint that a type puts on its values. It gives both the text shown and the check made."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from judge.values.notation import Value, show

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WIDTHS: dict[float, str] = {
    2**31 - 1: "2³¹ − 1",
    -(2**31): "−2³¹",
    2**63 - 1: "2⁶³ − 1",
    -(2**63): "−2⁶³",
}
_ONE_AS_MANY = {" is ": " are each ", " has ": " each have "}


@dataclass(frozen=True)
class Rule:
    """A rule for whatever lies `depth` lists deep in each of the parameters in `names`.

    `holds` takes all of those at once, so that a large input is checked at C's speed. `text`
    has `{}` for the subjects, and `subject` has it for one parameter, as in `len({})`.
    """

    template: str
    holds: Callable[[list[Value]], bool] = field(compare=False)
    subject: str = "{}"
    shown: Callable[[Value], Value] = field(default=lambda item: item, compare=False)
    depth: int = 0
    names: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        indexes = "".join(f"[{chr(ord('i') + level)}]" for level in range(self.depth))
        subjects = ", ".join(self.subject.format(name + indexes) for name in self.names)
        template = self.template
        for one, many in _ONE_AS_MANY.items() if len(self.names) > 1 else ():
            template = template.replace("{}" + one, "{}" + many, 1)
        return template.replace("{}", subjects, 1)

    def breach(self, values: dict[str, Value]) -> str | None:
        """The part of an input that breaks this rule, or None."""
        for name in self.names:
            if found := self.breach_in(name, [values[name]]):
                return found
        return None

    def breach_in(self, name: str, values: list[Value]) -> str | None:
        items = values
        for _ in range(self.depth):
            items = list(chain.from_iterable(items))
        if not items or self.holds(items):
            return None
        places = (found for value in values for found in _places(name, value, self.depth))
        place, item = next(found for found in places if not self.holds([found[1]]))
        return f"{self.subject.replace('each ', 'a ').format(place)} = {show(self.shown(item))}"


def each(template: str, holds: Callable[[Value], bool]) -> Rule:
    return Rule(template, lambda items: all(map(holds, items)))


def between(low: float, high: float) -> Rule:
    template = f"{_readable(low)} ≤ {{}} ≤ {_readable(high)}".replace("-", "−")
    return Rule(template, lambda items: low <= min(items) and max(items) <= high)


def measured(rule: Rule, subject: str, measure: Callable[[Value], Value]) -> Rule:
    """The rule, put on a measure of the value, such as its length."""
    return Rule(rule.template, lambda items: rule.holds([*map(measure, items)]), subject, measure)


def one_deeper(rules: Iterable[Rule]) -> list[Rule]:
    return [replace(rule, depth=rule.depth + 1) for rule in rules]


def shared(rules_by_name: Iterable[tuple[str, Iterable[Rule]]]) -> list[Rule]:
    """Parameters with the same rule share one line, as in 1 ≤ a, b ≤ 9."""
    names: dict[Rule, list[str]] = {}
    for name, rules in rules_by_name:
        for rule in rules:
            names.setdefault(rule, []).append(name)
    return [replace(rule, names=tuple(dict.fromkeys(each))) for rule, each in names.items()]


def _readable(bound: float) -> str:
    """Nobody can count the zeros of 1000000000."""
    written = str(bound)
    digits = written.rstrip("0")
    zeros = len(written) - len(digits)
    if type(bound) is not int or zeros < 4 or len(digits.lstrip("-")) > 1:
        return _WIDTHS.get(bound, written)
    factor = digits.removesuffix("1") if digits.endswith("1") else f"{digits}·"
    return f"{factor}10{str(zeros).translate(_RAISED)}"


def _places(place: str, value: Value, depth: int) -> Iterator[tuple[str, Value]]:
    if depth == 0:
        yield place, value
    else:
        for index, item in enumerate(value):
            yield from _places(f"{place}[{index}]", item, depth - 1)
