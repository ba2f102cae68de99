"""Entry for `python app.py`, `flask --app app run` and any WSGI server (`app:app`)."""

import atexit

from flask import Flask

from judge.cli import main
from judge.practice.errors import PracticeError
from judge.practice.school import School
from judge.settings import Settings, SettingsError
from judge.web import create_app


def _open() -> Flask:
    try:
        school = School.open(Settings.load())
    except (SettingsError, PracticeError) as error:
        raise SystemExit(str(error)) from None
    atexit.register(school.close)
    return create_app(school)


if __name__ == "__main__":
    main()
else:
    app = _open()
