"""The HTML pages. They only read: whatever changes something goes through the JSON API."""

from flask import Blueprint

from judge.web.pages import explanations, notes, plans, problems, progress, record, today, workspace

blueprint = Blueprint("pages", __name__)
blueprint.add_url_rule("/", "home", today.show)
blueprint.add_url_rule("/plans", "plans", plans.show)
blueprint.add_url_rule("/problems", "problems", problems.show)
blueprint.add_url_rule("/problems/<slug>", "workspace", workspace.show)
blueprint.add_url_rule("/progress", "progress", progress.show)
blueprint.add_url_rule("/notes", "notes", notes.show)
blueprint.add_url_rule("/explanations", "explanations", explanations.show)
blueprint.add_url_rule("/record", "record", record.show)
