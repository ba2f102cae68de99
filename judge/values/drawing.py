"""How a value is to be drawn. The browser's renderer does the drawing."""

from dataclasses import dataclass
from typing import Literal

from judge.values.notation import Place, Value

DrawnAs = Literal[
    "text", "array", "string", "grid", "intervals", "list", "lists", "tree", "graph", "calls",
    "queue", "set", "dict", "nodes", "outline",
]  # fmt: skip


@dataclass(frozen=True)
class Mark:
    """`at` indexes the value as it is written, and may lie just past its end.

    A `loop` marks the node that a linked list's last node points back to. In a replay, a
    cell has just `changed`, is `used` by the line to come, or is a `member` of something else.
    """

    role: Literal["difference", "pointer", "loop", "changed", "used", "member"]
    at: Place
    label: str = ""


@dataclass(frozen=True)
class Drawing:
    """A graph's `value` is each node's neighbours, counting from 1.

    Its nodes are labelled from `first`, unless it has `labels`. `written` is what a learner types,
    if that differs.
    """

    name: str
    kind: DrawnAs
    value: Value
    marks: tuple[Mark, ...] = ()
    first: int = 1
    directed: bool = False
    written: Value = None
    labels: tuple[str, ...] = ()
