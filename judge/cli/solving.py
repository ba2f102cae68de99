"""`knightschool run` and `knightschool submit`"""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from judge.cli import naming
from judge.cli.answers import Details, Submission
from judge.cli.client import Client, connect, data_option, server_option
from judge.cli.context import problems_option
from judge.cli.report import exit_code, print_result, print_run
from judge.cli.saves import saves
from judge.cli.sources import language_of, read_source
from judge.cli.terminal import Refusal, one_line, say, warn
from judge.grading.results import Result, RunResult, Verdict

_WAIT_SECONDS = 2
_PAUSE_SECONDS = 0.25
_SLOW = "A case is taking far longer than it should. Ctrl-C cancels the submission."

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))
_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


@dataclass(frozen=True)
class _Solution:
    path: str
    parameters: list[str]
    language: str
    source: str

    @property
    def code(self) -> dict[str, str]:
        return {"language": self.language, "source": self.source}


@click.command("run")
@_file
@click.option(
    "--case",
    "cases",
    metavar="TEXT",
    multiple=True,
    help="An input to try in place of the examples. May be given more than once.",
)
@click.option("--watch", is_flag=True, help="Run again at each save, until Ctrl-C.")
@_json
@data_option
@server_option
@problems_option
def run_command(
    file: Path,
    cases: tuple[str, ...],
    watch: bool,
    as_json: bool,
    data: str | None,
    server: str | None,
    problems: tuple[str, ...],
) -> None:
    """Try FILE on its problem's examples. This is not an attempt.

    The problem is known from the file's header or name. The exit code is 0 if every case
    passes, 1 if one fails, and 2 if the file could not be judged.
    """
    source = read_source(file)
    with connect(data, server, problems) as client:
        if not watch:
            raise SystemExit(exit_code(_run(client, _read(client, file, source), cases, as_json)))
        for _ in saves(file):
            try:
                _run(client, _read(client, file, read_source(file)), cases, as_json)
            except Refusal as refusal:
                refusal.show()
            warn(f"\n{time.strftime('%H:%M:%S')}  Watching {file}. Ctrl-C stops.\n")


@click.command("submit")
@_file
@_json
@data_option
@server_option
@problems_option
def submit_command(
    file: Path, as_json: bool, data: str | None, server: str | None, problems: tuple[str, ...]
) -> None:
    """Judge FILE on its problem's whole suite, and record the attempt.

    The problem is known from the file's header or name. The exit code is 0 if it is accepted,
    1 for any other verdict, and 2 if it could not be judged.
    """
    source = read_source(file)
    with connect(data, server, problems) as client:
        solution = _read(client, file, source)
        answer = _submit(client, solution)
        result = client.read(Result, answer)
        if as_json:
            click.echo(json.dumps(answer))
        else:
            print_result(result, solution.parameters, source)
            if result.verdict is Verdict.ACCEPTED:
                # The verdict stands, whatever becomes of this.
                with suppress(Refusal):
                    _say_progress(client.ask(Details, "GET", solution.path))
    raise SystemExit(exit_code(result.verdict))


def _read(client: Client, file: Path, source: str) -> _Solution:
    language = language_of(file)
    path = f"/problems/{naming.find_for_file(client, file, source).slug}"
    parameters = client.ask(Details, "GET", path).parameters
    return _Solution(path, [each.name for each in parameters], language, source)


def _run(client: Client, solution: _Solution, cases: tuple[str, ...], as_json: bool) -> Verdict:
    body = {**solution.code, "cases": cases or None, "explain": True}
    answer = client.call("POST", f"{solution.path}/runs", body)
    result = client.read(RunResult, answer)
    if as_json:
        click.echo(json.dumps(answer))
    else:
        print_run(result, solution.parameters, solution.source)
    return result.verdict


def _submit(client: Client, solution: _Solution) -> Any:
    """The finished submission. Ctrl-C cancels it, so that it is not counted later, unseen."""
    answer = client.call("POST", f"{solution.path}/submissions", solution.code)
    submission = client.read(Submission, answer)
    path = f"/submissions/{submission.id}"
    told: set[str] = set()
    try:
        while submission.status != "done":
            for note in (*submission.notes, *[_SLOW] * submission.slow):
                if note not in told:
                    told.add(note)
                    warn(one_line(note))
            asked = time.monotonic()
            answer = client.call("GET", f"{path}?wait={_WAIT_SECONDS}")
            submission = client.read(Submission, answer)
            if submission.status != "done":
                # A busy server answers without waiting.
                time.sleep(max(0, asked + _PAUSE_SECONDS - time.monotonic()))
    except KeyboardInterrupt:
        cancelled = client.call("DELETE", path).get("cancelled")
        warn("Cancelled. It is not an attempt." if cancelled else "It had already been judged.")
        raise
    except Refusal as refusal:
        raise Refusal(
            f"{refusal.message}\nYour submission is stored. The problem's page will show its "
            "verdict."
        ) from None
    return answer


def _say_progress(problem: Details) -> None:
    study = problem.study
    say(f"\n  Mastery {study.mastery}. {one_line(study.why)}")
    if study.due:
        say(f"  The next recall check is due on {study.due.astimezone():%Y-%m-%d}.")
