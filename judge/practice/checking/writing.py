"""Checks that a problem's statement, hints and editorial are there, and that they render."""

from judge.catalog import Problem, prose
from judge.catalog.files import read_text
from judge.languages import LANGUAGES
from judge.practice.checking.findings import Finding

MIN_HINTS, MAX_HINTS = 3, 5


def check_statement(problem: Problem) -> Finding:
    if not read_text(problem.folder / "statement.md").strip():
        return Finding(False, "statement.md is empty.")
    prose.statement_html(problem)
    return Finding(True, "The statement renders.")


def check_hints(problem: Problem) -> Finding:
    count = len([prose.render_markdown(hint) for hint in prose.hints(problem)])
    if not MIN_HINTS <= count <= MAX_HINTS:
        return Finding(False, f"hints.md needs {MIN_HINTS} to {MAX_HINTS} hints, and has {count}.")
    return Finding(True, f"All {count} hints render.")


def check_editorial(problem: Problem) -> Finding:
    if not read_text(problem.folder / "editorial.md").strip():
        return Finding(False, "editorial.md is empty.")
    solutions = prose.editorial(problem).solutions
    if not solutions:
        return Finding(False, "problem.toml lists no approaches for the editorial.")
    if codeless := [solution.name for solution in solutions if not solution.code]:
        return Finding(False, f"solutions/accepted/ has no code for {', '.join(codeless)}.")
    # A language is optional, but a learner who picks it should find it under every approach.
    used = [each for name, each in LANGUAGES.items() if any(name in s.code for s in solutions)]
    labels = ", ".join(language.label for language in used)
    if missing := [
        solution.name + language.extension
        for solution in solutions
        for language in used
        if language.name not in solution.code
    ]:
        need = f"every approach needs each language that any has ({labels})"
        return Finding(False, f"solutions/accepted/ lacks {', '.join(missing)}: {need}.")
    return Finding(True, f"The editorial renders, with each approach in {labels}.")
