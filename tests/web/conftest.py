"""A real school behind Flask's test client. `api` holds every answer to the OpenAPI document."""

import re
from contextlib import ExitStack

import pytest
from jsonschema import Draft202012Validator

from judge.practice.school import School
from judge.settings import Settings
from judge.store.database import USUAL_WAITS
from judge.web import create_app
from judge.web.api.openapi import describe


class Api:
    def __init__(self, app, document):
        self.app = app
        self.document = document

    def __call__(self, method, path, body=None, **options):
        if body is not None:
            options["json"] = body
        response = self.app.test_client().open("/api/v1" + path, method=method, **options)
        self.check(method, response.request.path, response)
        return response

    def check(self, method, path, response):
        (operations,) = (
            operations
            for template, operations in self.document["paths"].items()
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)
        )
        responses = operations[method.lower()]["responses"]
        status = str(response.status_code) if response.status_code < 500 else "default"
        assert status in responses, f"undocumented {status}: {response.text}"
        schema = responses[status]["content"][response.mimetype]["schema"]
        # Closed here, so that a field which the document does not mention fails too.
        schemas = self.document["components"]["schemas"]
        closed = {name: {**each, "additionalProperties": False} for name, each in schemas.items()}
        Draft202012Validator({**schema, "components": {"schemas": closed}}).validate(response.json)


@pytest.fixture
def open_school(tmp_path):
    with ExitStack() as stack:
        yield lambda waits=USUAL_WAITS, **settings: stack.enter_context(
            School.open(Settings(tmp_path, **settings), waits=waits)
        )


@pytest.fixture
def school(open_school):
    return open_school()


@pytest.fixture
def app(school):
    return create_app(school)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def api(app, document):
    return Api(app, document)


@pytest.fixture(scope="session")
def idle_school(tmp_path_factory):
    """Shared, so only for tests that record nothing."""
    with School.open(Settings(tmp_path_factory.mktemp("idle"))) as school:
        yield school


@pytest.fixture(scope="session")
def idle_app(idle_school):
    return create_app(idle_school)


@pytest.fixture
def idle_client(idle_app):
    return idle_app.test_client()


@pytest.fixture
def idle_api(idle_app, document):
    return Api(idle_app, document)


@pytest.fixture(scope="session")
def document(idle_app):
    return describe(idle_app)
