"""Reads a problem's three Markdown files and expands their directives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from judge.catalog.errors import ProblemError
from judge.catalog.files import read_text
from judge.catalog.problem import Problem
from judge.catalog.prose import figures, sections, watching
from judge.catalog.prose.markdown import DIRECTIVE_MARK, Passage, render_document, split_at_rules
from judge.catalog.prose.sections import EditorialSolution

Directives = dict[str, Callable[[Problem, str], Passage]]


@dataclass(frozen=True)
class Editorial:
    html: str
    markdown: str
    solutions: tuple[EditorialSolution, ...]


def _bare(section: Callable[[Problem], Passage]) -> Callable[[Problem, str], Passage]:
    def directive(problem: Problem, argument: str) -> Passage:
        if argument:
            raise ValueError(f"takes no argument, but was given {argument!r}")
        return section(problem)

    return directive


# A statement is never locked, so it may draw but may not quote the editorial's material.
STATEMENT_DIRECTIVES: Directives = {
    "answers": figures.answers,
    "board": figures.board,
    "moves": figures.moves,
}
EDITORIAL_DIRECTIVES: Directives = STATEMENT_DIRECTIVES | {
    "approach": sections.approach,
    "approaches": _bare(sections.approaches),
    "edge-cases": _bare(sections.edge_cases),
    "practise-next": _bare(sections.practise_next),
    "search": _bare(watching.search),
}


@cache
def statement_html(problem: Problem) -> str:
    """The task, the examples with their diagrams, and the constraints."""
    task = _render(problem, "statement.md", STATEMENT_DIRECTIVES)
    return task.html + sections.examples_html(problem) + sections.constraints_html(problem)


@cache
def hints(problem: Problem) -> tuple[str, ...]:
    """The Markdown of each hint, gentlest first."""
    _render(problem, "hints.md", {})  # Refuses a directive, which would be shown as typed.
    file = problem.folder / "hints.md"
    parts = split_at_rules(_read(file))
    if "" in parts:
        raise ProblemError(file, f"hint {parts.index('') + 1}", "is empty")
    return tuple(parts)


@cache
def editorial(problem: Problem) -> Editorial:
    page = _render(problem, "editorial.md", EDITORIAL_DIRECTIVES)
    return Editorial(page.html, page.markdown, sections.solutions(problem))


def _render(problem: Problem, name: str, directives: Directives) -> Passage:
    file = problem.folder / name

    def expand(text: str, line: int) -> Passage:
        word, _, argument = text.replace("\t", " ").partition(" ")
        try:
            if word not in directives:
                known = ", ".join(sorted(directives)) or "none"
                raise ValueError(f"unknown directive; {name} allows {known}")
            return directives[word](problem, argument.strip())
        except ValueError as error:
            raise ProblemError(file, f"line {line}", f"{DIRECTIVE_MARK}{word}: {error}") from error

    return render_document(_read(file), expand)


def _read(file: Path) -> str:
    return read_text(file).replace("\r\n", "\n").replace("\r", "\n")
