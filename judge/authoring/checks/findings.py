"""What a check reports."""

from dataclasses import dataclass

from judge.catalog import Problem
from judge.values import Args, show


@dataclass(frozen=True)
class Finding:
    ok: bool
    text: str


def show_input(problem: Problem, args: Args) -> str:
    """An input in a form that can be pasted into Run."""
    pairs = zip(problem.signature.parameters, args, strict=False)
    return ", ".join(f"{parameter.name} = {show(value)}" for parameter, value in pairs)
