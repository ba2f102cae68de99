"""What several commands need before they can start."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli.terminal import Refusal
from judge.settings import Settings, SettingsError

if TYPE_CHECKING:
    from judge.grading import Grader, Status

problems_option = click.option(
    "--problems",
    metavar="DIR",
    multiple=True,
    help="A folder of your own problems and plans. May be given more than once.",
)


def load_settings(**overrides: object) -> Settings:
    try:
        return Settings.load(**overrides)
    except SettingsError as error:
        raise Refusal(str(error)) from None


@contextmanager
def stop_signals_interrupt() -> Iterator[None]:
    """Make `kill` and a closed terminal act as Ctrl-C does, so that all three clean up."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    # nohup asks for SIGHUP to stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def open_grader(*problems: Path) -> Iterator["Grader"]:
    """A grader that keeps the learner's data, and all problems, from the code that it runs."""
    from judge.catalog.folders import private_folders
    from judge.grading import CannotJudge, Grader

    settings = load_settings(problems=problems)
    private = [settings.data, *private_folders(settings.problems)]
    try:
        with stop_signals_interrupt(), Grader(private=private) as grader:
            yield grader
    except CannotJudge as error:
        raise Refusal(f"{error}\n`knightschool doctor` says more.") from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def describe(status: "Status") -> str:
    return "\n".join(filter(None, [status.detail, status.remedy]))
