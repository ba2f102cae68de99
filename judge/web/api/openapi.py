"""The OpenAPI document, made from the app's own routes when it is first asked for."""

import re
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Flask, Response, current_app, jsonify
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from werkzeug.routing import Rule

from judge.web.api.routing import PREFIX, Operation, Refusal
from judge.web.api.streaming import NDJSON
from judge.web.context import school
from judge.web.errors import PROBLEM_JSON, Error
from judge.web.gate import PUBLIC

blueprint = Blueprint("openapi", __name__)

_KEY = "knightschool.openapi"
_VARIABLE = re.compile(r"<(?:(\w+):)?(\w+)>")
_BODY_REFUSALS = {
    400: "The body is not a JSON object, or a parameter is wrong.",
    413: "The body or the source is too large.",
    422: "A field is missing, unknown or not valid.",
}
_SECURITY = {
    "token": {"type": "http", "scheme": "bearer", "description": "Made on the Account page."},
    "session": {
        "type": "apiKey",
        "in": "cookie",
        "name": "knightschool",
        "description": "Set by signing in. Under HTTPS it is called `__Host-knightschool`.",
    },
}


class _Schemas(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        # An answer carries every field of its dataclass, even one that has a default.
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@blueprint.get("/openapi.json")
def openapi() -> Response:
    if _KEY not in current_app.extensions:
        current_app.extensions[_KEY] = describe(current_app)
    return jsonify(current_app.extensions[_KEY])


def describe(app: Flask) -> dict[str, Any]:
    calls = [
        (rule, view, vars(view)["operation"])
        for rule in app.url_map.iter_rules()
        if "operation" in vars(view := app.view_functions[rule.endpoint])
    ]
    types = {Error, *(kind for *_, call in calls for kind in _types(call))}
    references, definitions = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in types],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Schemas,
    )
    schemas = {kind: schema for (kind, _), schema in references.items()}
    paths: dict[str, dict[str, Any]] = {}
    with app.app_context():
        accounts = school().settings.accounts
    for rule, view, call in calls:
        guarded = accounts and rule.endpoint not in PUBLIC
        paths.setdefault(_VARIABLE.sub(r"{\2}", rule.rule), {})[call.method.lower()] = {
            "operationId": view.__name__,
            "summary": view.__doc__,
            "tags": [rule.endpoint.partition(".")[0].removeprefix("api_")],
            **_request(rule, call, schemas),
            "responses": _responses(rule, call, schemas, guarded),
            **({"security": [{name: []} for name in _SECURITY]} if guarded else {}),
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Knight School", "version": PREFIX.removeprefix("/api/v")},
        "paths": paths,
        "components": {
            "schemas": definitions["$defs"],
            **({"securitySchemes": _SECURITY} if accounts else {}),
        },
    }


def _types(call: Operation) -> list[type]:
    errors = [refusal[1] for refusal in call.refusals.values() if isinstance(refusal, tuple)]
    return [kind for kind in (call.body, call.answer, call.line, *errors) if kind]


def _request(rule: Rule, call: Operation, schemas: Mapping[type, Any]) -> dict[str, Any]:
    in_path = [
        {
            "name": name,
            "in": "path",
            "required": True,
            "schema": {"type": "integer" if converter == "int" else "string"},
        }
        for converter, name in _VARIABLE.findall(rule.rule)
    ]
    optional = [
        {"name": each.name, "in": each.place, "description": each.purpose, "schema": each.schema}
        for each in call.parameters
    ]
    request: dict[str, Any] = {"parameters": in_path + optional}
    if call.body:
        content = {"application/json": {"schema": schemas[call.body]}}
        request["requestBody"] = {"required": True, "content": content}
    return request


def _responses(
    rule: Rule, call: Operation, schemas: Mapping[type, Any], guarded: bool
) -> dict[str, Any]:
    def response(description: str, media_type: str, kind: type) -> dict[str, Any]:
        return {"description": description, "content": {media_type: {"schema": schemas[kind]}}}

    refusals: dict[int, Refusal] = {
        **({400: "A parameter is wrong."} if call.parameters else {}),
        **({401: "There is no session or token, or it has ended."} if guarded else {}),
        **({404: "Something named in the path does not exist."} if rule.arguments else {}),
        **(_BODY_REFUSALS if call.body else {}),
        **call.refusals,
    }
    responses = {str(call.status): response("Success.", "application/json", call.answer)}
    if call.line:
        responses[str(call.status)]["content"][NDJSON] = {"schema": schemas[call.line]}
    for status, refusal in sorted(refusals.items()):
        text, kind = (refusal, Error) if isinstance(refusal, str) else refusal
        responses[str(status)] = response(text, PROBLEM_JSON, kind)
    responses["default"] = response("Any other failure.", PROBLEM_JSON, Error)
    return responses
