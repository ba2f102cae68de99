"""The languages that solutions are written in: one module or folder each."""

import re

from judge.languages.cpp import CPP
from judge.languages.java import JAVA
from judge.languages.language import Language, Program, Runtime, Status
from judge.languages.python import PYTHON
from judge.values import Signature

__all__ = [
    "BY_EXTENSION",
    "LANGUAGES",
    "MAX_SOURCE_BYTES",
    "Language",
    "Program",
    "Runtime",
    "Status",
    "other_language",
    "starter_code",
]

MAX_SOURCE_BYTES = 64 * 1024
LANGUAGES: dict[str, Language] = {language.name: language for language in (PYTHON, JAVA, CPP)}
BY_EXTENSION = {language.extension: name for name, language in LANGUAGES.items()}
_TELLS = {language.label: language.tell for language in LANGUAGES.values()} | {
    "JavaScript": re.compile(r"^[ \t]*(var|let|const)\s+\w+\s*=\s*function\b", re.M)
}


def starter_code(signature: Signature) -> dict[str, str]:
    return {name: language.starter(signature) for name, language in LANGUAGES.items()}


def other_language(source: str, chosen: str) -> str | None:
    """The language that `source` looks like, if that is not the chosen one."""
    if _TELLS[chosen].search(source):
        return None
    return next((label for label, tell in _TELLS.items() if tell.search(source)), None)
