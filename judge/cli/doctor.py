"""`knightschool doctor`"""

import platform
from collections.abc import Iterator
from contextlib import closing

import click

from judge import paths
from judge.cli import data_folder
from judge.cli.context import describe, load_settings, open_grader, problems_option
from judge.cli.terminal import say, say_advice, say_check
from judge.settings import NEEDS_SCALE, Settings


@click.command("doctor")
@problems_option
def command(problems: tuple[str, ...]) -> None:
    """Say what confines code here, which languages work, and how to mend the rest."""
    settings = load_settings(problems=problems)
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    say(f"Knight School on Python {platform.python_version()}, {system}")
    healthy = _report_languages(settings)
    for good, text in _installation(settings):
        say_check(good, text)
        healthy &= good
    raise SystemExit(0 if healthy else 1)


def _report_languages(settings: Settings) -> bool:
    """Whether Python works, unless workers judge. The others' lack is only advice."""
    from judge.languages import LANGUAGES

    with open_grader(*settings.problems) as grader:
        for name, language in LANGUAGES.items():
            status = grader.status(name)
            if status.ready or (name == "python" and not settings.broker_url):
                say_check(status.ready, f"{language.label}: {describe(status)}")
            else:
                say_advice(f"{language.label} (optional): {describe(status)}")
        return bool(settings.broker_url) or grader.status("python").ready


def _installation(settings: Settings) -> Iterator[tuple[bool, str]]:
    from judge.catalog import Catalog
    from judge.catalog.plans import load_plans
    from judge.practice.checking.loading import faults

    folder = settings.data
    if reason := data_folder.why_unusable(folder):
        yield False, data_folder.complaint(folder, reason)
    else:
        yield True, f"Data folder: {folder}"
    if settings.database_url:
        yield _database(settings)
    if settings.broker_url:
        yield _broker(settings.broker_url)

    catalog = Catalog(settings.problem_roots)
    roots = ", ".join(map(str, settings.problem_roots))
    yield bool(catalog.problems()), f"Problems: {len(catalog.problems())} in {roots}"
    for error in (*catalog.broken, *load_plans(catalog).broken):
        yield False, f"Left out: {error}"
    for problem in catalog.problems():
        if problem.folder.parent != paths.PROBLEMS:
            yield from ((False, f"Broken: {fault}") for fault in faults(problem))

    if any((paths.STATIC / "vendor").glob("*.js")):
        yield True, "Editor: built"
    else:
        yield False, "Editor: not built. Start with scripts/run, or install the package again."


def _database(settings: Settings) -> tuple[bool, str]:
    from judge.store import StoreError, look_for

    try:
        place, used = look_for(settings.data, settings.database_url)
    except StoreError as error:
        return False, f"Database: {error}"
    return True, f"Database: connected to {place}" + ("" if used else ", which is still empty")


def _broker(url: str) -> tuple[bool, str]:
    try:
        from judge.dispatch.remote.broker import ERRORS, Broker
    except ModuleNotFoundError as error:
        return False, NEEDS_SCALE.format(missing=error.name)
    with closing(Broker(url)) as broker:
        try:
            workers = ", ".join(broker.workers())
        except ERRORS as error:
            return False, broker.complaint(error)
    found = f"workers: {workers}" if workers else "no worker. Start `knightschool worker`."
    return bool(workers), f"Broker: connected to {broker.place}, with {found}"
