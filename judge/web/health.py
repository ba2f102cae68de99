"""`/healthz` and `/metrics`, for whatever starts or watches the server."""

from flask import Blueprint, Response, jsonify

from judge.practice.reports.monitoring import health
from judge.web.context import require_admin, school

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    return jsonify(health(school()))


@blueprint.get("/metrics")
def metrics() -> tuple[bytes, dict[str, str]]:
    require_admin()
    from judge.web.metrics import render  # Few servers are ever asked, so a start does not wait.

    return render(school().dispatcher)
