"""Puts the application together."""

from flask import Flask

from judge import paths
from judge.practice.school import School
from judge.web import api, context, errors, gate, guards, headers, health, pages
from judge.web.encoding import ViewJSON
from judge.web.limits import MAX_BODY_BYTES
from judge.web.pages import accounts, classroom


def create_app(school: School) -> Flask:
    """The WSGI application for `school`, which the caller opens and closes."""
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=paths.STATIC)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.json = ViewJSON(app)
    context.install(app, school)
    guards.install(app, school.settings)
    if school.settings.accounts:
        gate.install(app)
        app.register_blueprint(accounts.blueprint)
        app.register_blueprint(classroom.blueprint)
    headers.install(app)
    errors.install(app)
    api.install(app, school.settings.accounts)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(pages.blueprint)
    return app
