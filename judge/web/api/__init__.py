"""The JSON API: one module per area, each a thin skin on `judge.practice`."""

from flask import Flask

from judge.web.api import drafts, openapi, problems, runs, study, submissions, waiting
from judge.web.api.routing import PREFIX


def install(app: Flask) -> None:
    waiting.install(app)
    for module in (problems, runs, submissions, study, drafts):
        app.register_blueprint(module.area.blueprint, url_prefix=PREFIX)
    app.register_blueprint(openapi.blueprint, url_prefix=PREFIX)
