"""A running solution's variables, drawn as what they are. The layouts are those of `values`."""

from dataclasses import dataclass

from judge.catalog.pictures.figure import Figure
from judge.catalog.pictures.running import containers, nodes
from judge.catalog.pictures.running.moment import Moment
from judge.catalog.pictures.values import figure_of
from judge.languages.snapshots import written

__all__ = ["Moment", "MomentView", "view_of"]

_MOST_FIGURES, _LONGEST = 12, 104


@dataclass(frozen=True)
class Variable:
    """`was` is its text a moment ago, if that differs. A `drawn` one has a figure of its own."""

    name: str
    text: str
    changed: bool
    was: str | None
    drawn: bool


@dataclass(frozen=True)
class MomentView:
    variables: list[Variable]
    figures: list[Figure]


def view_of(moment: Moment) -> MomentView:
    own = list(containers.drawings(moment, _MOST_FIGURES))
    drawn = {name for name, _ in own}
    drawings = [*nodes.drawings(moment), *(drawing for _, drawing in own)][:_MOST_FIGURES]
    variables = []
    for name, slot in moment.variables.items():
        text, old = written(slot, moment.objects, _LONGEST), moment.variables_before.get(name)
        was = None if old is None else written(old, moment.objects_before, _LONGEST)
        changed = moment.before is not None and (old != slot or was != text)
        variables.append(Variable(name, text, changed, None if was == text else was, name in drawn))
    return MomentView(variables, [figure_of(drawing) for drawing in drawings])
