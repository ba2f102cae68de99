import dataclasses
import re

import click

from judge.cli import main
from judge.settings import Settings, variable
from tests.support.server import ROOT

MANUAL = (ROOT / "docs" / "commands.md").read_text()


def leaves(command, name):
    if isinstance(command, click.Group):
        context = click.Context(command)
        for child in command.list_commands(context):
            yield from leaves(command.get_command(context, child), f"{name} {child}")
    else:
        yield name, command


def test_the_manual_lists_exactly_the_settings():
    listed = re.findall(r"^\| `(KNIGHTSCHOOL_\w+)`", MANUAL, re.MULTILINE)
    assert sorted(listed) == sorted(variable(field.name) for field in dataclasses.fields(Settings))


def test_the_manual_lists_exactly_the_commands_and_their_options():
    rows = re.findall(r"^\| `(knightschool(?: [a-z][a-z-]*)+)([^`]*)`", MANUAL, re.MULTILINE)
    listed = {name: set(re.findall(r"--[\w-]+", usage)) for name, usage in rows}
    assert listed == {
        name: {
            flag
            for option in command.params
            for flag in option.opts + option.secondary_opts
            if flag.startswith("--")
        }
        for name, command in leaves(main, "knightschool")
    }
