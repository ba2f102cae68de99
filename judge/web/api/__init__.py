"""The JSON API: one module per area, each a thin skin on `judge.practice`."""

from flask import Flask

from judge.web.api import (
    compare,
    drafts,
    goal,
    history,
    interviews,
    languages,
    notes,
    openapi,
    patterns,
    pictures,
    plans,
    preferences,
    problems,
    progress,
    recall,
    record,
    runs,
    stress,
    study,
    submissions,
    timeline,
    traces,
    tracked,
    waiting,
)
from judge.web.api.routing import PREFIX


def install(app: Flask) -> None:
    waiting.install(app)
    for module in (
        problems,
        plans,
        patterns,
        preferences,
        runs,
        submissions,
        study,
        drafts,
        pictures,
        stress,
        compare,
        traces,
        recall,
        goal,
        interviews,
        progress,
        timeline,
        notes,
        record,
        history,
        tracked,
        languages,
    ):
        app.register_blueprint(module.area.blueprint, url_prefix=PREFIX)
    app.register_blueprint(openapi.blueprint, url_prefix=PREFIX)
