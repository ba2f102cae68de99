"""A still picture as it travels in HTML: data for static/js/pictures/figure.js, and words."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

_MOST_LISTED = 20


@dataclass(frozen=True)
class Figure:
    """`kind` names the module that draws `data`, as a path under static/js/pictures.

    `room` is a width and a height in pixels. The page keeps it free, so nothing moves when the
    drawing arrives, and the drawing is fitted to it.
    """

    kind: str
    data: dict[str, Any]
    words: str
    room: tuple[int, int]

    def html(self) -> str:
        data = json.dumps(self.data, separators=(",", ":"))
        words, (width, height) = escape(self.words), self.room
        return (
            f'<drawn-figure role="img" aria-label="{words}" data-kind="{self.kind}" '
            f'data-picture="{escape(data)}"><svg width="{width}" height="{height}"></svg>'
            f"<span>{words}</span></drawn-figure>"
        )


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(title: str, items: Sequence[str]) -> str:
    """A sentence to add to a figure's words, or nothing if there are no items."""
    if len(items) > _MOST_LISTED:
        return f" {title}: {len(items):,} in all."
    return f" {title}: {', '.join(items)}." if items else ""


def side_by_side(figures: Sequence[Figure]) -> str:
    return (
        f'<div class="figures">{"".join(each.html() for each in figures)}</div>' if figures else ""
    )
