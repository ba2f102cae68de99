"""Runs the table through every language, and Python through whichever sandbox is selected."""

import re
import tomllib
from pathlib import Path

import pytest

from judge.languages import LANGUAGES
from tests.languages.conformance.table import ECHO, ECHOES, ROWS
from tests.support.drivers import replies_of, runtime_of

# Where a starter's body goes, and a body that returns the argument.
ECHO_BODIES = {
    "python": (r"(value: .*:\n +)pass", r"\1return value"),
    "java": (r"value\) \{", r"\g<0> return value;"),
    "cpp": (r"value\) \{", r"\g<0> return value;"),
}


def solutions(language):
    """A row that has no solution in the language is an error."""
    written = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text())
    assert written.keys() == ROWS.keys()
    echo = re.sub(*ECHO_BODIES[language], LANGUAGES[language].starter(ECHO))
    return pytest.mark.parametrize(
        ("signature", "cases", "source"),
        [
            pytest.param(ECHO, ECHOES, echo, id="plain types"),
            *(
                pytest.param(row.signature, row.cases, source, id=f"{name}-{variant}")
                for name, row in ROWS.items()
                for variant, source in written[name].items()
            ),
        ],
    )


def check(runtime, signature, cases, source):
    replies = replies_of(runtime, source, signature, *(args for args, _ in cases))
    for n, (_, expected) in enumerate(cases):
        # Apart from the assertion, which would take minutes to show how two long lists differ.
        same = replies[n] == expected
        assert same, f"case {n}: {replies[n]!r:.600}"


@solutions("python")
def test_python(grader, signature, cases, source):
    check(runtime_of(grader, "python"), signature, cases, source)


@solutions("java")
def test_java(grader, signature, cases, source):
    check(runtime_of(grader, "java"), signature, cases, source)


@solutions("cpp")
def test_cpp(grader, signature, cases, source):
    check(runtime_of(grader, "cpp"), signature, cases, source)
