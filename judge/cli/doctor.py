"""`knightschool doctor`"""

import platform
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing

import click

from judge import paths
from judge.cli import data_folder
from judge.cli.context import describe, load_settings, open_grader, problems_option
from judge.cli.terminal import say, say_advice, say_check
from judge.settings import NEEDS_SCALE, Settings

# Each is whether all is well, and the line that says so.
Findings = Iterator[tuple[bool, str]]


@click.command("doctor")
@problems_option
def command(problems: tuple[str, ...]) -> None:
    """Say what confines code here, which languages work, and how to mend the rest."""
    settings = load_settings(problems=problems)
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    say(f"Knight School on Python {platform.python_version()}, {system}")
    healthy = _report_languages(settings)
    for name, check in _CHECKS.items():
        for good, text in _findings(name, check, settings):
            say_check(good, text)
            healthy &= good
    raise SystemExit(0 if healthy else 1)


def _report_languages(settings: Settings) -> bool:
    """Whether Python works, unless workers judge. The others' lack is only advice."""
    from judge.languages import LANGUAGES, Status

    healthy = True
    with open_grader(*settings.problems) as grader:
        for name, language in LANGUAGES.items():
            try:
                status = grader.status(name)
            except Exception as error:
                status = Status(False, _unforeseen(error))
            if status.ready or (name == "python" and not settings.broker_url):
                say_check(status.ready, f"{language.label}: {describe(status)}")
                healthy &= status.ready
            else:
                say_advice(f"{language.label} (optional): {describe(status)}")
    return healthy


def _findings(name: str, check: Callable[[Settings], Findings], settings: Settings) -> Findings:
    """People run this command when something is broken, so no fault may cut it short."""
    try:
        yield from check(settings)
    except Exception as error:
        yield False, f"{name}: {_unforeseen(error)}"


def _unforeseen(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"The check stopped on {type(error).__name__}: {error}\n"
        f"That was at {place.filename}, line {place.lineno}."
    )


def _data_folder(settings: Settings) -> Findings:
    folder = settings.data
    if reason := data_folder.why_unusable(folder):
        yield False, data_folder.complaint(folder, reason)
    else:
        yield True, f"Data folder: {folder}"


def _database(settings: Settings) -> Findings:
    from judge.store import StoreError, look_for

    try:
        place, used = look_for(settings.data, settings.database_url)
    except StoreError as error:
        yield False, f"Database: {error}"
        return
    if settings.database_url:
        yield True, f"Database: connected to {place}" + ("" if used else ", which is still empty")


def _broker(settings: Settings) -> Findings:
    if settings.broker_url:
        yield _workers(settings.broker_url)


def _problems(settings: Settings) -> Findings:
    from judge.authoring.checks.loading import faults
    from judge.catalog import Catalog
    from judge.catalog.plans import load_plans

    catalog = Catalog(settings.problem_roots)
    roots = ", ".join(map(str, settings.problem_roots))
    yield bool(catalog.problems()), f"Problems: {len(catalog.problems())} in {roots}"
    for error in (*catalog.broken, *load_plans(catalog).broken):
        yield False, f"Left out: {error}"
    for problem in catalog.problems():
        if problem.folder.parent != paths.PROBLEMS:
            yield from ((False, f"Broken: {fault}") for fault in faults(problem))


def _editor(settings: Settings) -> Findings:
    if any((paths.STATIC / "vendor").glob("*.js")):
        yield True, "Editor: built"
    else:
        yield False, "Editor: not built. Start with scripts/run, or install the package again."


def _workers(url: str) -> tuple[bool, str]:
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


_CHECKS = {
    "Data folder": _data_folder,
    "Database": _database,
    "Broker": _broker,
    "Problems": _problems,
    "Editor": _editor,
}
