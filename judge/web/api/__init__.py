"""The JSON API: one module per area, each a thin skin on `judge.practice`."""

from flask import Flask

from judge.web.api import (
    compare,
    drafts,
    languages,
    notes,
    openapi,
    pictures,
    plans,
    problems,
    progress,
    recall,
    record,
    runs,
    stress,
    study,
    submissions,
    timeline,
    waiting,
)
from judge.web.api.routing import PREFIX


def install(app: Flask) -> None:
    waiting.install(app)
    for module in (
        problems,
        plans,
        runs,
        submissions,
        study,
        drafts,
        pictures,
        stress,
        compare,
        recall,
        progress,
        timeline,
        notes,
        record,
        languages,
    ):
        app.register_blueprint(module.area.blueprint, url_prefix=PREFIX)
    app.register_blueprint(openapi.blueprint, url_prefix=PREFIX)
