"""Declares a call once, for both Flask and the OpenAPI document.

A view's annotations are its contract: `body` is read and checked before it runs, and the
dataclass that it returns is the answer. Answers are not validated while serving; tests do that.
A view that returns a `LongJob[X]` answers with an X, and can stream its progress.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast, get_args

from flask import Blueprint, Response, jsonify

from judge.practice.judging.long_jobs import LongJob
from judge.web.api.bodies import Body, read_body
from judge.web.api.parameters import RequestOption
from judge.web.api.streaming import Line, follow

PREFIX = "/api/v1"

# What an error status means, with the type of its body if that is more than an `Error`.
Refusal = str | tuple[str, type]
View = TypeVar("View", bound=Callable[..., object])


@dataclass(frozen=True)
class Operation:
    method: str
    status: int
    body: type[Body] | None
    answer: type
    parameters: tuple[RequestOption, ...]
    refusals: Mapping[int, Refusal]
    # The type of each line, if the call can stream.
    line: type | None


class Area:
    """A group of calls: one blueprint, and one tag in the OpenAPI document."""

    def __init__(self, name: str) -> None:
        self.blueprint = Blueprint(f"api_{name}", __name__)

    def call(
        self,
        method: str,
        rule: str,
        *parameters: RequestOption,
        status: int = 200,
        refusals: Mapping[int, Refusal] | None = None,
    ) -> Callable[[View], View]:
        """`refusals` gives the meaning of each error status that is particular to this call."""

        def register(view: View) -> View:
            body, answer = view.__annotations__.get("body"), view.__annotations__["return"]
            line = None
            if getattr(answer, "__origin__", None) is LongJob:
                (answer,) = get_args(answer)
                line = cast(Any, Line)[answer]

            @wraps(view)
            def serve(**arguments: Any) -> Response:
                if body is not None:
                    arguments["body"] = read_body(body)
                for parameter in parameters:
                    arguments[parameter.argument] = parameter.read()
                if line:
                    return follow(lambda: cast(LongJob[Any], view(**arguments)))
                response = jsonify(view(**arguments))
                response.status_code = status
                return response

            operation = Operation(method, status, body, answer, parameters, refusals or {}, line)
            self.add(rule, serve, operation)
            return view

        return register

    def add(self, rule: str, view: Callable[..., Response], operation: Operation) -> None:
        """For a view that reads its request and makes its response by itself."""
        vars(view)["operation"] = operation
        self.blueprint.add_url_rule(rule, view_func=view, methods=[operation.method])
