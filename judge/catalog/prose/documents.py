"""Reads a problem's three Markdown files, or a lesson, and expands their directives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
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


@dataclass(frozen=True)
class FollowUp:
    question_html: str
    answer_html: str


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
    "draw": figures.draw,
    "moves": figures.moves,
    "value": lambda _, argument: figures.value(argument),
    "worked": figures.worked,
}
EDITORIAL_DIRECTIVES: Directives = STATEMENT_DIRECTIVES | {
    "approach": sections.approach,
    "approaches": _bare(sections.approaches),
    "edge-cases": _bare(sections.edge_cases),
    "practise-next": _bare(sections.practise_next),
    "search": _bare(watching.search),
}


@lru_cache(maxsize=256)
def statement_html(problem: Problem) -> str:
    """The task, the examples with their diagrams, and the constraints."""
    task = _render(problem, "statement.md", STATEMENT_DIRECTIVES)
    return task.html + sections.examples_html(problem) + sections.constraints_html(problem)


@lru_cache(maxsize=256)
def hints(problem: Problem) -> tuple[str, ...]:
    """The Markdown of each hint, gentlest first."""
    _render(problem, "hints.md", {})  # Refuses a directive, which would be shown as typed.
    file = problem.folder / "hints.md"
    parts = split_at_rules(_read(file))
    if "" in parts:
        raise ProblemError(file, f"hint {parts.index('') + 1}", "is empty")
    return tuple(parts)


@lru_cache(maxsize=256)
def editorial(problem: Problem) -> Editorial:
    page = _render(problem, "editorial.md", EDITORIAL_DIRECTIVES)
    return Editorial(page.html, page.markdown, sections.solutions(problem))


def follow_ups(problem: Problem) -> tuple[FollowUp, ...]:
    """Each third-level heading under the editorial's "Follow-up questions", with its text."""
    _, _, rest = editorial(problem).html.partition(">Follow-up questions</h2>")
    parts = (each.partition("</h3>") for each in rest.partition("<h2")[0].split("<h3")[1:])
    return tuple(FollowUp(head.partition(">")[2], text.strip()) for head, _, text in parts)


def lesson_html(file: Path) -> str:
    return _expand(file, {"value": figures.value}).html


def _render(problem: Problem, name: str, directives: Directives) -> Passage:
    bound = {word: partial(directive, problem) for word, directive in directives.items()}
    return _expand(problem.folder / name, bound)


def _expand(file: Path, directives: Mapping[str, Callable[[str], Passage]]) -> Passage:
    def expand(text: str, line: int) -> Passage:
        word, _, argument = text.replace("\t", " ").partition(" ")
        try:
            if word not in directives:
                known = ", ".join(sorted(directives)) or "none"
                raise ValueError(f"unknown directive; {file.name} allows {known}")
            return directives[word](argument.strip())
        except ValueError as error:
            raise ProblemError(file, f"line {line}", f"{DIRECTIVE_MARK}{word}: {error}") from error

    return render_document(_read(file), expand)


def _read(file: Path) -> str:
    return read_text(file).replace("\r\n", "\n").replace("\r", "\n")
