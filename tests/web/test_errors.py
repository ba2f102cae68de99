import pytest

from judge import refusals
from judge.web import create_app


def test_an_unknown_call_points_to_the_description(idle_client):
    response = idle_client.get("/api/v1/nothing")
    assert (response.status_code, response.mimetype) == (404, "application/problem+json")
    assert "openapi.json" in response.json["detail"]


def test_a_wrong_method_names_the_right_one(idle_client):
    response = idle_client.get("/api/v1/problems/minimum-knight-moves/hints/1")
    assert response.status_code == 405
    assert "PUT" in response.allow
    assert response.json["detail"].endswith("Use PUT.")


def test_the_error_page_keeps_the_path_as_text(idle_client):
    response = idle_client.get("/<img src=x>")
    assert (response.status_code, response.mimetype) == (404, "text/html")
    assert "&lt;img src=x&gt;" in response.text and "<img src=x>" not in response.text


@pytest.mark.parametrize(
    ("error", "status", "shown"),
    [
        (refusals.StorageError("The disk is full."), 507, True),
        (refusals.Unavailable("No sandbox works."), 503, True),
        (RuntimeError("an inner secret"), 500, False),
    ],
)
@pytest.mark.parametrize("path", ["/api/v1/fail", "/fail"])
def test_only_messages_meant_for_the_learner_are_shown(idle_school, path, error, status, shown):
    def fail():
        raise error

    app = create_app(idle_school)
    app.add_url_rule(path, view_func=fail)
    response = app.test_client().get(path)
    assert response.status_code == status
    assert (str(error) in response.text) == shown
    assert response.is_json == path.startswith("/api")
    assert response.headers["Cache-Control"] == "no-store"
