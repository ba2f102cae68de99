"""`knightschool judge`"""

import dataclasses
import json
from pathlib import Path

import click

from judge.catalog import Catalog, Problem
from judge.cli.context import load_settings, open_grader, problems_option
from judge.cli.report import exit_code, print_result
from judge.cli.sources import language_of, read_source
from judge.cli.terminal import Refusal


@click.command("judge")
@click.argument("slug")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@problems_option
def command(slug: str, file: Path, as_json: bool, problems: tuple[str, ...]) -> None:
    """Judge FILE as a solution to the problem SLUG.

    Its ending gives the language, such as .py, .java or .cpp. Nothing is recorded. The exit
    code is 0 if it is accepted, 1 for any other verdict, and 2 if it could not be judged.
    """
    source = read_source(file)
    language = language_of(file)
    settings = load_settings(problems=problems)
    with open_grader(*settings.problems) as grader:
        problem = _find_problem(Catalog(settings.problem_roots), slug)
        result = grader.submit(problem, language, source)
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(result)))
    else:
        print_result(result, [each.name for each in problem.signature.parameters], source)
    raise SystemExit(exit_code(result.verdict))


def _find_problem(catalog: Catalog, slug: str) -> Problem:
    if problem := catalog.get(slug):
        return problem
    lines = [f"There is no problem {slug!r}. The problems are:"]
    lines += [f"  {problem.slug}" for problem in catalog.problems()]
    lines += [f"Left out: {error}" for error in catalog.broken]
    raise Refusal("\n".join(lines))
