"""Our own readers of users' text, with the pieces that each gives a meaning to."""

import json
import tempfile
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from werkzeug.test import EnvironBuilder, run_wsgi_app

from judge.accounts import Registry, names, people
from judge.catalog import InputError
from judge.catalog.inputs import parse_input
from judge.catalog.pictures.running.usage import usage_of
from judge.languages import other_language
from judge.languages.cpp import source as cpp
from judge.languages.java import source as java
from judge.languages.python.source import readings
from judge.languages.python.stateless import keeps_no_state
from judge.practice.school import School
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.findings import find
from judge.practice.transfer.earlier.solutions import solution_in
from judge.practice.transfer.note_merging import NOTE_DIVIDER, merge_note
from judge.practice.transfer.reading import read_record
from judge.practice.workspace import note_search
from judge.practice.workspace.diffs import diff
from judge.refusals import InvalidInput
from judge.settings import Settings
from judge.values import function
from judge.web import create_app
from tests.support import records

# Normalising has to sort a run of accents that are out of order.
_ACCENTS = "\u0301\u0316"
_ANY = ("a", "1", " ", "\n", "\r", "\\", '"', "\xa0", _ACCENTS, "\ud800")
_CODE = (*_ANY, "```", "\t", "'", '"""', "#", "/*", "f'{", 'R"(', "package ", "class Solution")
_CASE = (*_ANY, "[", "]", ",", "a=", "'", "“", "- ", "*", "Input:", "Output:", "Example ")
_PROSE = (*_ANY, "a\n", "b\n", "\n\n", NOTE_DIVIDER)
_JSON = (*_ANY, "[", "{", '{"a":', "1,", "\0", "\x1a", "\ufeff")
_HEADER = ("a", "1", " ", ",", ";", "=", '"', "\\", ":", "[", ".", "/", "%", "é")
_HEADERS = ("Host", "Origin", "Cookie", "Accept", "Content-Type", "Authorization", "If-None-Match")
_HEADING = "Title,Date,Attempts,Link\n"
_SHEET = (*_ANY, ",", ";", "a,", "/", ":", "-", "13", "2026", "May ", "+", "http://", "[")
_NOTE = (*_ANY, "|", "|Date|Attempts|\n", "Date: ", "# ", "```", "/", "May ", '<h2><a href="')
_FILE_NAME = (*_ANY, "/", ".", "-", "_", "A", "p", "²", "solution")
_ZIP = (*_ANY, "PK\x01\x02", "PK\x03\x04", "PK\x05\x06", "\0" * 9)
_RUNS = f"/api/v1/problems/{records.SLUG}/runs"
_SIGNATURE = function("f", "int", a="int[]")


@dataclass(frozen=True)
class Parser:
    """`read` raises nothing for a text that it refuses properly."""

    read: Callable[[str], object]
    pieces: tuple[str, ...]


@contextmanager
def parsers():
    with tempfile.TemporaryDirectory() as folder, School.open(Settings(Path(folder))) as school:
        app, registry = create_app(school), Registry(school.store, school.clock)
        yield {
            "pasted code": Parser(_code, _CODE),
            "Python's syntax": Parser(_python, (*_CODE, "(", "a.", "a=", "{a}", "é", "\uff9e")),
            "own case": Parser(_case, _CASE),
            "diff": Parser(_diff, _PROSE),
            "note merging": Parser(_merge, _PROSE),
            "note search": Parser(lambda text: note_search.excerpt(text, ("a", "ab")), _PROSE),
            "record file": Parser(_record, _JSON),
            "spreadsheet": Parser(lambda text: _history(school, "a.csv", _HEADING + text), _SHEET),
            "old note": Parser(lambda text: _history(school, "1.a.md", text), _NOTE),
            "old solution": Parser(_old_solution, (*_CODE, "@lc code=begin\n", "{", "def f(")),
            "file name": Parser(lambda text: _history(school, f"{text}.py", "x"), _FILE_NAME),
            "zip": Parser(lambda text: _history(school, "a.zip", text), _ZIP),
            "name": Parser(lambda text: _name(registry, text), _ANY),
            "header": Parser(lambda text: _headers(app, text), _HEADER),
        }


def _code(text):
    lines = text.replace("\r\n", "\n").replace("\r", "\n").count("\n")
    tidied = (*readings(text), java.compilable(java.tidy(text)), cpp.bare(cpp.tidy(text)))
    assert {each.count("\n") for each in tidied} == {lines}
    other_language(text, "Python")


def _python(text):
    keeps_no_state(text)
    usage_of.__wrapped__(text)


def _case(text):
    with suppress(InputError):
        parse_input(text, _SIGNATURE)


def _diff(text):
    for other in (text[::-1], f"x\n{text[1:]}\ny"):
        kept = [line.text for line in diff(text, other) if line.kind != "removed"]
        assert kept == [line.text for line in diff("", other)]


def _merge(text):
    merge_note(f"mine\n{text}x", f"theirs\n{text}y")


def _record(text):
    whole = json.dumps(records.sample())
    noted = records.sample(notes=[{"problem": records.SLUG, "text": text}])
    for each in (text, whole.replace("[1, 2]", text, 1), json.dumps(noted)):
        with suppress(InvalidInput):
            read_record(each.encode(errors="surrogatepass"))


def _history(school, path, text):
    with suppress(InvalidInput):
        find(school, [File(path, text.encode(errors="surrogatepass"))], None)


def _old_solution(text):
    for language in "python", "java", "cpp":
        solution_in(text, language, _SIGNATURE)


def _name(registry, text):
    people.everyone(registry, text)
    names.key(text)
    with suppress(InvalidInput):
        names.checked_label(text)


def _headers(app, text):
    for name in _HEADERS:
        # Set in the environment, as a server does: the client would parse a header itself.
        key = name.upper().replace("-", "_")
        sent = {key if name == "Content-Type" else f"HTTP_{key}": text}
        environ = EnvironBuilder(_RUNS, method="POST", data="{}").get_environ()
        status = run_wsgi_app(app, environ | {"REMOTE_ADDR": "127.0.0.1"} | sent, True)[1]
        assert status.startswith("4"), (name, status)
