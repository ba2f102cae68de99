"""What a user can see of the product, read alike from the release and from today's code."""

import csv
import json
import math
import re
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from judge.cli import main
from judge.practice.school import School
from judge.settings import Settings
from judge.web import create_app

FIXTURES = Path(__file__).parent / "fixtures"
PROBLEMS = FIXTURES / "problems"
NOW = datetime(2026, 3, 20, 12, tzinfo=UTC)
PASSWORD = "correct horse battery"
KNIGHT = "minimum-knight-moves"


def stored(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


@contextmanager
def opened(data, accounts=False, clock=lambda: NOW):
    settings = Settings(data, timezone="UTC", problems=(PROBLEMS,), accounts=accounts)
    with School.open(settings, clock) as school:
        yield create_app(school)


def call(client, method, path, body=None, **options):
    answer = client.open(f"/api/v1{path}", method=method, json=body, **options)
    assert answer.status_code < 300, (path, answer.text)
    return answer.json


def signed_in(app, name):
    client = app.test_client()
    call(client, "POST", "/session", {"name": name, "password": PASSWORD})
    return client


def pick(answer, *names):
    return {name: answer[name] for name in names}


def differences(released, now, where=""):
    """Where `now` lacks or has changed something. An object may gain fields."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key in now:
                yield from differences(value, now[key], f"{where} {key}")
            else:
                yield f"{where} {key} is gone"
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif not (
        math.isclose(released, now) if type(released) is type(now) is float else released == now
    ):
        yield f"{where} was {released!r}, and is {now!r}"


def names(app):
    """Every name that a script may rely on, one to a line. `app` has accounts on."""
    client = signed_in(app, "Ada")
    call(client, "POST", "/problems/halve/runs", {"language": "python", "source": "pass"})
    found = {
        *_routes(app),
        *_calls(call(client, "GET", "/openapi.json")),
        *_commands(main, "knightschool"),
        *_metrics(client.get("/metrics").text),
        *(f"health {name}" for name in client.get("/healthz").json),
    }
    for path in "/record", "/class":
        table = client.get(f"/api/v1{path}?format=csv").data.decode("utf-8-sig")
        # The class has two for each problem, and one problem's will do.
        columns = [
            name
            for name in next(csv.reader(table.splitlines()))
            if ": " not in name or "Share" in name
        ]
        found.update(f"column {path} {name}" for name in columns)
    # Version 1 must always be read, but need not always be written.
    found.discard("field GET /record 200 .version=1")
    return sorted(found)


def _routes(app):
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield f"route {method} {re.sub('<[^>]+>', '{}', rule.rule)}"


def _calls(document):
    schemas = document["components"]["schemas"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            name = f"{method.upper()} {re.sub('{[^}]+}', '{}', path.removeprefix('/api/v1'))}"
            for each in operation["parameters"]:
                if each["in"] != "path":
                    yield f"{each['in']} {name} {each['name']}"
            parts = {"body": operation.get("requestBody", {}), **operation["responses"]}
            for part, described in parts.items():
                for media, content in described.get("content", {}).items():
                    # Every call has the same plain error, so its fields are listed once.
                    plain = content["schema"] == parts["default"]["content"].get(media, {}).get(
                        "schema"
                    )
                    label = "error" if plain else f"{name} {part}{' lines' * ('ndjson' in media)}"
                    for field in _fields(content["schema"], schemas, ""):
                        yield f"field {label} {field}"


def _fields(schema, schemas, path, within=()):
    """By path from the top, since the names of the schemas are free to change."""
    if not isinstance(schema, dict):
        return
    if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in within:
        yield from _fields(schemas[name], schemas, path, (*within, name))
    for key, each in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from _fields(each, schemas, f"{path}.{key}", within)
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{path}={value}"
    inner = [schema.get("items"), schema.get("additionalProperties")]
    for key in "anyOf", "oneOf", "allOf", "prefixItems":
        inner += schema.get(key, [])
    for each in inner:
        yield from _fields(each, schemas, path, within)


def _commands(command, name):
    context = click.Context(command, **command.context_settings)
    yield f"command {name}"
    parameters = command.get_params(context)
    for place, _ in enumerate(each for each in parameters if isinstance(each, click.Argument)):
        yield f"argument {name} {place + 1}"
    for each in parameters:
        if isinstance(each, click.Option):
            yield from (f"flag {name} {flag}" for flag in each.opts + each.secondary_opts)
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from _commands(command.get_command(context, child), f"{name} {child}")


def _metrics(text):
    for name, labels in re.findall(r"(?m)^(\w+)(\S*) ", text):
        yield f"metric {name}"
        for label, value in re.findall(r'(\w+)="(.*?)"', labels):
            yield f"metric {name} {label}" + ("" if label == "le" else f"={value}")


def learning(client):
    """A learner's whole record. Of what a recall check hides, only the refusal."""

    def get(path):
        answer = client.get(f"/api/v1{path}")
        return answer.json if answer.status_code == 200 else answer.status_code

    seen = {}
    for slug in "share", "halve", KNIGHT:
        here = f"/problems/{slug}"
        seen[here] = pick(get(here), "status", "study", "hints")
        for part in "notes", "cases", "recall", "recall/summary", "timeline", "submissions":
            seen[f"{here}/{part}"] = get(f"{here}/{part}")
        for language in "python", "java":
            seen[f"{here}/drafts/{language}"] = get(f"{here}/drafts/{language}")
        for each in seen[f"{here}/submissions"]["submissions"]:
            seen[f"/submissions/{each['id']}"] = get(f"/submissions/{each['id']}")
    return seen


def school(app):
    admin = signed_in(app, "Ada")
    seen = {path: call(admin, "GET", path) for path in ("/people", "/invites", "/account/tokens")}
    return seen | {"Ada": learning(admin), "Grace": learning(signed_in(app, "Grace"))}


def judging(client):
    """How the problems in the fixtures are shown, judged and diagnosed."""
    plans = call(client, "GET", "/plans")
    seen = {"plan": plans["plans"][0], "broken": plans["broken"]}
    for slug in "share", "halve":
        here = f"/problems/{slug}"
        seen[slug] = call(client, "GET", here)
        # Which languages are installed depends on the machine.
        seen[slug].pop("languages")
        # The markup is free to change.
        statement = re.sub("<[^>]+>", "", seen[slug].pop("statement_html"))
        seen[f"{slug} statement"] = [
            statement.splitlines()[0],
            statement.partition("Constraints")[2].strip(),
        ]
        seen[f"{slug} hint"] = call(client, "PUT", f"{here}/hints/1")["text"]
        samples = sorted((PROBLEMS / slug).glob("solutions/*/*.py"))
        sources = {file.stem: file.read_text() for file in samples}
        if wrong := sources.get("drops_a_coin"):
            sources["variant"] = wrong.replace("total // 2", "-(-total // 2)")
        for name, source in sources.items():
            code = {"language": "python", "source": source}
            done = call(client, "POST", f"{here}/submissions?wait=100", code)
            seen[name] = pick(done, "verdict", "passed", "total")
            if failure := done["failure"]:
                seen[name] |= pick(failure, "args", "expected", "got", "shrunk_from", "diagnosis")
        editorial = call(client, "POST", f"{here}/editorial")["markdown"].splitlines()
        # So are the words that stand in for a picture, whose data is read below.
        seen[f"{slug} editorial"] = [line for line in editorial if line and "A path" not in line]
    code = {"language": "python", "source": sources["nearly"]}
    stress = call(client, "POST", "/problems/halve/stress", code)
    seen["stress"] = pick(stress, "verdict", "valid_inputs", "size_label")
    for length in range(6):
        case = {"case": [[[3]], 0, "abcde"[:length], False]}
        seen[f"picture {length}"] = call(client, "POST", "/problems/share/picture", case)
    for name, args in {
        "range": [[[10]], 0, "", False],
        "lengths": [[[1, 1, 1]], 0, "", False],
        "alphabet": [[[1]], 0, "z", False],
        "relation": [[[1]] * 40, 0, "abc", False],
        "relation in words": [[[1]], 0, "aa", False],
    }.items():
        answer = client.post("/api/v1/problems/share/picture", json={"case": args})
        seen[f"outside {name}"] = answer.status_code
    return seen
