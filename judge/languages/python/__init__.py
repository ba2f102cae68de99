"""Python solutions."""

from judge.languages.language import Language
from judge.languages.python.runtime import PythonRuntime
from judge.languages.python.source import starter

PYTHON = Language("python", "Python", ".py", starter, PythonRuntime)
