"""`knightschool import`, given a folder, a zip or a spreadsheet."""

import sys
from base64 import b64encode

import click

from judge.cli.client import Client
from judge.cli.terminal import hang, one_line, say
from judge.practice.school import School
from judge.practice.transfer.earlier.dates import Order
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.importing import HistoryImport, preview
from judge.practice.transfer.earlier.report import HistoryReport
from judge.practice.transfer.joining import join_everyones


def bring(
    school: School, learner: str, files: list[File], dates: Order | None, dry_run: bool
) -> None:
    join_everyones(school.store, school.catalog)
    if dry_run:
        _show(preview(school, learner, files, dates), dry_run)
        return
    job = HistoryImport(school, learner, files, dates)
    while (report := job.wait(0.5)) is None:
        if sys.stderr.isatty():
            progress = job.progress()
            click.echo(f"Judged {progress.done} of {progress.total}\r", nl=False, err=True)
    if sys.stderr.isatty() and job.progress().total:
        click.echo(" " * 20 + "\r", nl=False, err=True)
    _show(report, dry_run)


def send(client: Client, files: list[File], dates: Order | None, dry_run: bool) -> None:
    encoded = [{"path": file.path, "data": b64encode(file.data).decode()} for file in files]
    body = {"files": encoded, "dates": dates}
    if dry_run:
        _show(client.ask(HistoryReport, "POST", "/history/preview", body), dry_run)
    else:
        _show(client.follow(HistoryReport, "/history", body), dry_run)


def _show(report: HistoryReport, dry_run: bool) -> None:
    for each in report.matched:
        if each.adds:
            absent = "" if each.installed else " (not installed)"
            say(one_line(f"{each.title}{absent}: {', '.join(each.adds)}"))
    if report.left_out:
        say("\nLeft out:")
    for left in report.left_out:
        say("  " + one_line(f"{left.where}: {left.why}."))
    if report.failed:
        say("\nThese solutions fail here:")
    for failed in report.failed:
        say("  " + one_line(f"{failed.file}: {failed.verdict}"))
        lines = (
            ("Input: ", failed.input),
            ("", failed.message),
            ("Likely cause: ", failed.diagnosis),
        )
        for label, text in lines:
            if text:
                say(f"    {label}{hang(text, 6)}")
    if report.anything_new or report.left_out:
        say()
    say(report.summary)
    if dry_run and report.anything_new:
        say("Nothing has changed. Leave out --dry-run to import it.")
