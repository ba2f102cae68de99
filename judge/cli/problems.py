"""`knightschool problems`"""

import os
import shlex
from pathlib import Path

import click

from judge import paths
from judge.cli.context import describe, load_settings, open_grader, problems_option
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
    from judge.authoring.scaffold import new_problem
    from judge.catalog import Catalog, ProblemError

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


_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@command.command()
@click.argument("folder", metavar="[DIR]", default=paths.PROBLEMS, type=_FOLDER)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="How many problems to check at a time (default: one for each core).",
)
@click.option("--all", "again", is_flag=True, help="Check even those that passed as they now are.")
@click.option("--mutants", is_flag=True, help="Look for cases that the suites lack.")
@problems_option
def check(
    folder: Path, jobs: int | None, again: bool, mutants: bool, problems: tuple[str, ...]
) -> None:
    """Check that problems are complete and judge rightly.

    DIR is one problem or a folder of them; without it, the built-in problems are checked. Its
    plans may also name the built-in problems, and those given with --problems.
    """
    from judge.authoring.batch import check_all
    from judge.catalog import Catalog
    from judge.catalog.plans import load_plans
    from judge.dispatch.slots import cores

    catalog = Catalog([folder])
    everything = Catalog([*load_settings(problems=problems).problem_roots, folder])
    plans = load_plans(everything)
    own_plans = [plan.slug for plan in load_plans(catalog).plans]
    faults = [*catalog.broken, *(error for error in plans.broken if error.file.parent == folder)]
    if not (catalog.problems() or own_plans or faults):
        raise Refusal(
            f"There is no problem in {folder}: a problem is a folder with a problem.toml."
        )
    outcomes = [(False, str(error)) for error in faults]
    for slug in sorted(set(own_plans) - {error.file.stem for error in faults}):
        outcomes.append((True, f"The plan {slug} names only installed problems."))
    for outcome in outcomes:
        say_check(*outcome)
    with open_grader(folder) as grader:
        if not (status := grader.status()).ready:
            raise Refusal(f"Code cannot be judged here. {describe(status)}")
        for report in check_all(catalog.problems(), grader, jobs or cores(), mutants, again):
            outcomes += [(finding.ok, finding.text) for finding in report.findings]
            if report.seconds is None:
                say(f"{report.slug}: skipped, as it has not changed since it passed")
                continue
            say(f"{report.slug} ({report.seconds:.1f} s)")
            for finding in report.findings:
                say_check(finding.ok, finding.text)
    failed = sum(not ok for ok, _ in outcomes)
    say_outcome(not failed, f"{len(outcomes) - failed} passed, {failed} failed")
    raise SystemExit(1 if failed else 0)


@command.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
def limits(folder: Path) -> None:
    """Measure the accepted solutions, and write limits.toml where they need more time."""
    from judge.authoring.limits import has_stated_limits, write_limits
    from judge.catalog import Catalog, ProblemError
    from judge.grading.grader import JudgeFault

    catalog = Catalog([folder])
    if catalog.broken or not catalog.problems():
        raise Refusal(str(catalog.broken[0]) if catalog.broken else f"{folder} holds no problem.")
    with open_grader(folder) as grader:
        for problem in catalog.problems():
            try:
                if has_stated_limits(problem):
                    say(f"{problem.slug}: problem.toml sets its limits, so none are measured.")
                    continue
                needed = write_limits(problem, grader)
            except (ProblemError, JudgeFault, OSError) as error:
                raise Refusal(str(error.__cause__ or error)) from None
            more = [
                f"{name} gets {each.case_seconds} s a case and {each.total_seconds} s in all"
                for name, each in needed.items()
            ]
            say(f"{problem.slug}: {'; '.join(more) or 'the usual limits leave enough room'}.")
