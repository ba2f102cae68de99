"""The languages that solutions are written in: one module or folder each."""

from judge.languages.cpp import CPP
from judge.languages.java import JAVA
from judge.languages.language import Language, Program, Runtime, Status
from judge.languages.python import PYTHON
from judge.languages.signature import Signature
from judge.text import decode_text as decode_source

__all__ = [
    "LANGUAGES",
    "MAX_SOURCE_BYTES",
    "Language",
    "Program",
    "Runtime",
    "Status",
    "decode_source",
    "starter_code",
]

MAX_SOURCE_BYTES = 64 * 1024
LANGUAGES: dict[str, Language] = {language.name: language for language in (PYTHON, JAVA, CPP)}


def starter_code(signature: Signature) -> dict[str, str]:
    return {name: language.starter(signature) for name, language in LANGUAGES.items()}
