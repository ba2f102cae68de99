"""The HTML pages. They only read: whatever changes something goes through the JSON API."""

from flask import Blueprint

from judge.web.pages import problems, workspace

blueprint = Blueprint("pages", __name__)
blueprint.add_url_rule("/", "home", problems.show)
blueprint.add_url_rule("/problems", "problems", problems.show)
blueprint.add_url_rule("/problems/<slug>", "workspace", workspace.show)
