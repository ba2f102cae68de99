"""Entry for `python app.py`, `flask --app app run` and any WSGI server (`app:app`)."""

import atexit

import click
from flask import Flask

from judge import addresses
from judge.cli import main
from judge.practice.school import School
from judge.refusals import PracticeError
from judge.settings import Settings, SettingsError
from judge.web import create_app


def _open() -> Flask:
    try:
        settings = Settings.load(host=_flask_host())
        if reason := addresses.exposure(settings):
            raise SystemExit(reason)
        school = School.open(settings)
        atexit.register(school.close)
        return create_app(school)
    except (SettingsError, PracticeError) as error:
        raise SystemExit(str(error)) from None


def _flask_host() -> str | None:
    """Where `flask run` is about to listen. Other servers do not say."""
    command = click.get_current_context(silent=True)
    if command is None or command.info_name != "run":
        return None
    host: str | None = command.params.get("host")
    return None if host is None or host.startswith("unix://") else host


if __name__ == "__main__":
    main()
else:
    app = _open()
