import re
from pathlib import Path

from jsonschema import Draft202012Validator

from judge.web import create_app
from judge.web.api.openapi import describe

MANUAL = Path(__file__).parents[3] / "docs/developers/api.md"


def calls(document):
    return {(method.upper(), path) for path, item in document["paths"].items() for method in item}


def shapes(pairs):
    return {(verb, re.sub("[<{][^/]+", "*", path.removeprefix("/api/v1"))) for verb, path in pairs}


def test_every_route_is_described(idle_app, idle_client):
    routes = {
        (method, rule.rule)
        for rule in idle_app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/") and not rule.rule.endswith("openapi.json")
    }
    assert shapes(calls(idle_client.get("/api/v1/openapi.json").json)) == shapes(routes)


def test_the_manual_lists_every_call(open_school):
    document = describe(create_app(open_school(accounts=True)))
    rows = re.findall(r"^\| ([`A-Z, ]+) (/[^`?]+)", MANUAL.read_text("utf-8"), re.MULTILINE)
    listed = {(method, path) for methods, path in rows for method in re.findall("[A-Z]+", methods)}
    assert shapes(listed) == shapes(calls(document))


def test_schemas_are_valid_and_promise_every_field_of_an_answer(document):
    schemas = document["components"]["schemas"]
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    assert set(re.findall(r"#/components/schemas/(\w+)", str(document))) == set(schemas)
    assert schemas["Submission"]["required"] == list(schemas["Submission"]["properties"])
    assert schemas["RunRequest"]["required"] == ["language", "source"]


def test_with_accounts_only_the_ways_in_need_no_token(open_school, document):
    guarded = describe(create_app(open_school(accounts=True)))
    assert guarded["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
    free = {
        (method, path)
        for method, path in calls(guarded)
        if "security" not in guarded["paths"][path][method.lower()]
    }
    assert shapes(free) == {("POST", "/session"), ("POST", "/join"), ("POST", "/reset")}
    assert "securitySchemes" not in document["components"]
