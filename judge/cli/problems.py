"""`knightschool problems`"""

from pathlib import Path

import click

from judge import paths
from judge.cli.context import describe, open_grader
from judge.cli.terminal import Refusal, say, say_check, say_outcome


@click.group("problems")
def command() -> None:
    """Work on problem folders."""


@command.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=paths.PROBLEMS,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
)
def check(folder: Path) -> None:
    """Check that problems are complete and judge rightly.

    DIR is one problem or a folder of them; without it, the built-in problems are checked.
    """
    from judge.catalog import Catalog
    from judge.practice.checking import check_problem

    catalog = Catalog([folder])
    if not catalog.problems() and not catalog.broken:
        raise Refusal(
            f"There is no problem in {folder}: a problem is a folder with a problem.toml."
        )
    outcomes = []
    for error in catalog.broken:
        say_check(False, str(error))
        outcomes.append(False)
    with open_grader(folder) as grader:
        if not (status := grader.status()).ready:
            raise Refusal(f"Code cannot be judged here. {describe(status)}")
        for problem in catalog.problems():
            say(problem.slug)
            for finding in check_problem(problem, grader):
                say_check(finding.ok, finding.text)
                outcomes.append(finding.ok)
    failed = outcomes.count(False)
    say_outcome(not failed, f"{len(outcomes) - failed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)
