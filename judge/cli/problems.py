"""`knightschool problems`"""

import os
import shlex
from pathlib import Path

import click

from judge import paths
from judge.cli.context import describe, load_settings, open_grader
from judge.cli.terminal import Refusal, say, say_check, say_outcome


@click.group("problems")
def command() -> None:
    """Work on problem folders."""


@command.command()
@click.argument("slug")
@click.option(
    "--problems",
    metavar="DIR",
    default=".",
    help="The folder to write it in (default: the current one).",
)
def new(slug: str, problems: str) -> None:
    """Write a small working problem into a new folder named SLUG, for you to change."""
    from judge.catalog import Catalog, ProblemError
    from judge.catalog.scaffold import new_problem

    root = Path(os.path.realpath(os.path.expanduser(problems)))
    if taken := Catalog(load_settings().problem_roots).get(slug):
        raise Refusal(f"{taken.folder}: already exists; choose another slug")
    if os.path.exists(root / "problem.toml"):
        raise Refusal(f"{root} is a problem itself. Name the folder above it with --problems DIR.")
    try:
        folder = new_problem(root, slug)
    except ProblemError as error:
        raise Refusal(str(error)) from None
    say(f"Wrote {folder}. Start with its problem.toml and statement.md.")
    say(f"  Check it: knightschool problems check {shlex.quote(str(folder))}")
    say(f"  Solve it: knightschool serve --problems {shlex.quote(str(root))}")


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
    from judge.catalog.plans import load_plans
    from judge.practice.checking import check_problem

    catalog = Catalog([folder])
    if not catalog.problems() and not catalog.broken:
        raise Refusal(
            f"There is no problem in {folder}: a problem is a folder with a problem.toml."
        )
    outcomes = []
    # A plan may name the built-in problems too.
    plans = load_plans(Catalog(dict.fromkeys([paths.PROBLEMS, folder])))
    for error in (*catalog.broken, *plans.broken):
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
