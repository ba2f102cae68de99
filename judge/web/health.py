"""`/healthz`, for whatever starts or watches the server."""

from flask import Blueprint, Response, jsonify

from judge.practice.errors import Unavailable
from judge.web.context import school

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    health = school().health()
    if not health.ready:
        raise Unavailable(health.detail)
    return jsonify(health)
