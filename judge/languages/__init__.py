"""The languages that solutions are written in: one module or folder each."""

from judge.languages.cpp import CPP
from judge.languages.java import JAVA
from judge.languages.language import Language, Program, Runtime, Status
from judge.languages.python import PYTHON
from judge.languages.signature import Signature

__all__ = [
    "BY_EXTENSION",
    "LANGUAGES",
    "MAX_SOURCE_BYTES",
    "Language",
    "Program",
    "Runtime",
    "Status",
    "starter_code",
]

MAX_SOURCE_BYTES = 64 * 1024
LANGUAGES: dict[str, Language] = {language.name: language for language in (PYTHON, JAVA, CPP)}
BY_EXTENSION = {language.extension: name for name, language in LANGUAGES.items()}


def starter_code(signature: Signature) -> dict[str, str]:
    return {name: language.starter(signature) for name, language in LANGUAGES.items()}
