"""Checks that a problem's statement, hints and editorial are there, and that they render."""

from judge.authoring.checks.findings import Finding
from judge.catalog import Problem, prose
from judge.catalog.files import read_text
from judge.languages import LANGUAGES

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
    # Java and C++ are optional, but a learner who picks one should find it wherever the other is.
    used = [each for name, each in LANGUAGES.items() if any(name in s.code for s in solutions)]
    labels = ", ".join(language.label for language in used)
    if missing := [
        solution.name + language.extension
        for solution in solutions
        for language in used
        if language.name not in solution.code and solution.code.keys() != {"python"}
    ]:
        need = f"an approach is in Python alone, or in each language that any has ({labels})"
        return Finding(False, f"solutions/accepted/ lacks {', '.join(missing)}: {need}.")
    return Finding(True, f"The editorial renders, with approaches in {labels}.")
