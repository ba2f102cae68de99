"""`knightschool judge`"""

import dataclasses
import json
from pathlib import Path

import click

from judge.catalog import Catalog, Problem
from judge.cli.context import load_settings, open_grader, problems_option
from judge.cli.report import print_result
from judge.cli.terminal import Refusal
from judge.grading import Verdict
from judge.languages import BY_EXTENSION, MAX_SOURCE_BYTES
from judge.text import decode_text

_EXIT_CODES = {Verdict.ACCEPTED: 0, Verdict.JUDGE_ERROR: Refusal.exit_code}


@click.command("judge")
@click.argument("slug")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@problems_option
def command(slug: str, file: Path, as_json: bool, problems: tuple[str, ...]) -> None:
    """Judge FILE as a solution to the problem SLUG.

    Its ending gives the language: .py, .java, .cpp, .cc or .cxx. Nothing is recorded. The exit
    code is 0 if it is accepted, 1 for any other verdict, and 2 if it could not be judged.
    """
    source = _read_source(file)
    language = _language_of(file)
    settings = load_settings(problems=problems)
    with open_grader(*settings.problems) as grader:
        problem = _find_problem(Catalog(settings.problem_roots), slug)
        result = grader.submit(problem, language, source)
    if as_json:
        click.echo(json.dumps(dataclasses.asdict(result)))
    else:
        print_result(result, problem.signature, source)
    raise SystemExit(_EXIT_CODES.get(result.verdict, 1))


def _find_problem(catalog: Catalog, slug: str) -> Problem:
    if problem := catalog.get(slug):
        return problem
    lines = [f"There is no problem {slug!r}. The problems are:"]
    lines += [f"  {problem.slug}" for problem in catalog.problems()]
    lines += [f"Left out: {error}" for error in catalog.broken]
    raise Refusal("\n".join(lines))


def _language_of(file: Path) -> str:
    by_suffix = BY_EXTENSION | {".cc": "cpp", ".cxx": "cpp"}
    # A pipe such as /dev/stdin has no extension, and some editors add .txt.
    if file.suffix.lower() in ("", ".txt"):
        return "python"
    if language := by_suffix.get(file.suffix.lower()):
        return language
    raise Refusal(f"Cannot judge {file.suffix} files. Give one ending in {', '.join(by_suffix)}.")


def _read_source(file: Path) -> str:
    too_long = Refusal(f"{file} is over the limit of {MAX_SOURCE_BYTES // 1024} KiB.")
    # The limit is on the text, which takes more room in UTF-16 or with CRLF.
    most = 4 * MAX_SOURCE_BYTES + 4
    try:
        with file.open("rb") as stream:
            data = stream.read(most + 1)
        if len(data) > most:
            raise too_long
        source = decode_text(data).replace("\r\n", "\n")
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise Refusal(f"Cannot read {file}: {error}") from None
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise too_long
    if not source.strip():
        raise Refusal(f"{file} is empty.")
    return source
