"""Values drawn by type. Each kind has a layout here; static/js/pictures/scene.js paints them all.

A layout cuts a large value down to what fits a phone, around its marks.
"""

import json
from collections.abc import Callable

from judge.catalog.pictures.figure import Figure
from judge.catalog.pictures.values import containers, graphs, links, rows, tables, trees
from judge.catalog.pictures.values.scene import Scene
from judge.catalog.problem import Problem
from judge.values import Args, Drawing, Mark, Value, show
from judge.values.drawing import DrawnAs
from judge.values.notation import indexed

_LAYOUTS: dict[DrawnAs, Callable[[Scene, Drawing], None]] = {
    "text": rows.text,
    "array": rows.array,
    "string": rows.array,
    "list": rows.linked_list,
    "lists": rows.linked_lists,
    "grid": tables.grid,
    "intervals": tables.intervals,
    "calls": tables.calls,
    "tree": trees.tree,
    "graph": graphs.graph,
    "queue": containers.queue,
    "set": containers.members,
    "dict": containers.pairs,
    "outline": containers.outline,
    "nodes": links.nodes,
}
_LONGEST_SAID = 200


def figure_of(drawing: Drawing) -> Figure:
    scene = Scene(drawing.name)
    if drawing.value in ([], ""):
        scene.label(0, 10, "empty", "faint", "start")
    else:
        _LAYOUTS[drawing.kind](scene, drawing)
    return scene.figure(_words(drawing))


def input_figures(problem: Problem, args: Args) -> list[Figure]:
    return _worth_drawing(problem.signature.inputs.draw(args))


def example_figures(problem: Problem, args: Args, answer: Value) -> list[Figure]:
    """The input and its answer. One figure serves if the answer's holds the input too."""
    drawn = problem.signature.draw_answer("answer", args, answer)
    return _worth_drawing((*_apart_from(problem, args, drawn), drawn))


def failure_figures(problem: Problem, args: Args, got: Value) -> tuple[list[Figure], list[Figure]]:
    """The input; and the expected answer and `got`, with their first difference marked."""
    signature, expected = problem.signature, problem.solve(args)
    fits = signature.answer(args).misfit(got) is None
    difference = problem.difference(args, expected, got) if fits else None
    places = (difference.expected_at, difference.got_at) if difference else (None, None)
    sides = list(zip(("expected", "got"), (expected, got), places, strict=True))
    answers = [
        signature.draw_answer(name, args, value, *([] if at is None else [Mark("difference", at)]))
        for name, value, at in sides[: 1 + fits]
    ]
    return _worth_drawing(_apart_from(problem, args, answers[0])), _worth_drawing(tuple(answers))


def _apart_from(problem: Problem, args: Args, answer: Drawing) -> tuple[Drawing, ...]:
    return () if answer.kind == "calls" else problem.signature.inputs.draw(args)


def _worth_drawing(drawings: tuple[Drawing, ...]) -> list[Figure]:
    """A lone number reads better as the text that stands beside the figures."""
    return [figure_of(drawing) for drawing in drawings if drawing.kind != "text"]


def _words(drawing: Drawing) -> str:
    value = drawing.value if drawing.written is None else drawing.written
    written = json.dumps(value, ensure_ascii=False)
    said = written if len(written) <= _LONGEST_SAID else show(value)
    phrases = {
        "difference": "The first difference is at {at}.",
        "pointer": "{label} is at {at}.",
        "loop": "The last node points back to {at}.",
        "changed": "{at} has just changed.",
        "used": "The line uses {at}.",
    }
    told = [mark for mark in drawing.marks if mark.at and mark.role in phrases]
    marks = (phrases[m.role].format(label=m.label, at=indexed(m.at)) for m in told)
    return " ".join([f"{drawing.name or 'The value'}: {said}.", *marks])
