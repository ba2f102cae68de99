"""Puts the application together."""

from flask import Flask

from judge import paths
from judge.practice.school import School
from judge.practice.transfer.joining import join_everyones
from judge.web import api, context, errors, gate, guards, headers, health, pages
from judge.web.api.routing import PREFIX
from judge.web.encoding import ViewJSON
from judge.web.limits import MAX_BODY_BYTES
from judge.web.url_rules import LazyRule


def create_app(school: School) -> Flask:
    """The WSGI application for `school`, which the caller opens and closes."""
    join_everyones(school.store, school.catalog)
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=paths.STATIC)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.json = ViewJSON(app)
    app.url_rule_class = LazyRule
    context.install(app, school)
    guards.install(app, school.settings)
    gate.install(app, school.settings.accounts)
    if school.settings.accounts:
        _add_account_routes(app)
    headers.install(app)
    errors.install(app)
    api.install(app)
    app.register_blueprint(health.blueprint)
    app.register_blueprint(pages.blueprint)
    return app


def _add_account_routes(app: Flask) -> None:
    # Imported here, so that a start without accounts does not wait for them.
    from judge.web.api import account, assignments, classroom, people, session
    from judge.web.pages import accounts as account_pages
    from judge.web.pages import classroom as class_pages

    for module in (session, account, people, classroom, assignments):
        app.register_blueprint(module.area.blueprint, url_prefix=PREFIX)
    app.register_blueprint(account_pages.blueprint)
    app.register_blueprint(class_pages.blueprint)
