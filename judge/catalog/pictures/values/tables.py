"""Values that take a line for each item: grids, intervals and sequences of calls."""

from judge.catalog.pictures.values.scene import (
    CELL,
    WIDTH,
    Scene,
    focus_of,
    marks_at,
    text_of,
    width_for,
    window,
    words_of,
)
from judge.values import Drawing, Mark, show

_MOST_ROWS, _MOST_LINES = 8, 10
_LINE, _AXIS = 18, 200
_LONGEST_CALL = 24


def grid(scene: Scene, drawing: Drawing) -> None:
    """Rows of different lengths are groups, and stand a little apart."""
    rows, marks = drawing.value, drawing.marks
    shown = window(len(rows), _MOST_ROWS, focus_of(marks))
    picked = [rows[n] for n in shown if n is not None]
    longest, ragged = max(map(len, picked)), len(set(map(len, picked))) > 1
    near = [n for n in window(longest, int(WIDTH // CELL), focus_of(marks, 1)) if n is not None]
    texts = {text_of(row[n]) for row in picked for n in near if n < len(row)}
    width = width_for(texts)
    columns = window(longest, max(3, int((WIDTH - 20) // width)), focus_of(marks, 1))
    for place, column in enumerate(() if ragged else columns):
        scene.label((place + 0.5) * width, -8, "…" if column is None else str(column), "faint")
    for line, index in enumerate(shown):
        y = line * (CELL + 5 * ragged) + CELL / 2
        scene.label(-5, y, "⋮" if index is None else str(index), "faint", "end")
        if index is None:
            continue
        row, here = rows[index], marks_at(marks, index)
        own = window(len(row), len(columns), focus_of(here, 1)) if ragged else columns
        for place, column in enumerate(own):
            at = (place + 0.5) * width, y
            if column is None:
                scene.label(*at, "…", "faint")
                continue
            text = text_of(row[column])
            its = [mark for mark in here if mark.at[1:2] in ((), (column,))]
            filled = text in ("1", "T") and (texts <= {"0", "1"} or texts <= {"F", "T"})
            # A pointer's name stands at the row's end, so only its tone says where it is.
            unseen = ("member", "used") if any(mark.label for mark in its) else ("member",)
            tone = scene.tone([mark for mark in its if mark.role not in unseen])
            scene.cell(at, width, text, tone or "filled" * filled)
            if any(mark.role == "member" for mark in its):
                scene.label(at[0] + width / 2 - 5, y - CELL / 2 + 5, "●", "dot")
        words = _row_words(here)
        if note := words or "empty" * (not row):
            tone = "wrong" if "≠" in words else "pointed" if words else "faint"
            scene.label(len(own) * width + 5, y, note, tone, "start")


def _row_words(marks: list[Mark]) -> str:
    """Pointers at different cells of one row are told apart by their columns."""
    names: dict[tuple[int, ...], list[str]] = {}
    for mark in sorted(marks, key=lambda mark: mark.at):
        if mark.label:
            names.setdefault(mark.at[1:], []).append(mark.label)
    if len(names) < 2:
        return " & ".join(*names.values()) if names else words_of(marks)
    return "; ".join(
        " & ".join(each) + f" at {at[0]}" if at else each[0] for at, each in names.items()
    )


def intervals(scene: Scene, drawing: Drawing) -> None:
    single = not isinstance(drawing.value[0], list)
    pairs, marks = [drawing.value] if single else drawing.value, drawing.marks
    shown = window(len(pairs), _MOST_LINES, focus_of(marks))
    points = [point for n in shown if n is not None for point in pairs[n]]
    low, span = min(points), max(max(points) - min(points), 1)
    for line, index in enumerate(shown):
        y = line * _LINE + _LINE / 2
        if index is None:
            scene.label(_AXIS / 2, y, "⋮", "faint")
            continue
        here = marks if single else marks_at(marks, index)
        wrong = any(mark.role == "difference" for mark in here)
        left, right = sorted((point - low) / span * _AXIS for point in pairs[index])
        scene.link((0, y), (_AXIS, y), tone="faint")
        scene.bar(left, right, y, "wrong" if wrong else "")
        words = [show(pairs[index]), *("≠" if wrong else mark.label for mark in here)]
        scene.label(_AXIS + 8, y, " ".join(words), "wrong" if wrong else "code", "start")


def calls(scene: Scene, drawing: Drawing) -> None:
    names, arguments = drawing.value["names"], drawing.value["arguments"]
    results = drawing.value.get("results") or [None] * len(names)
    for line, index in enumerate(window(len(names), _MOST_LINES, focus_of(drawing.marks))):
        y = line * _LINE + _LINE / 2
        scene.label(-6, y, "⋮" if index is None else str(index), "faint", "end")
        if index is not None:
            call = f"{names[index]}({', '.join(map(show, arguments[index]))})"
            call = call if len(call) <= _LONGEST_CALL else call[: _LONGEST_CALL - 2] + "…)"
            result = "" if results[index] is None else f" → {text_of(results[index])}"
            wrong = bool(marks_at(drawing.marks, index))
            scene.label(0, y, call + result + " ≠" * wrong, "wrong" if wrong else "code", "start")
