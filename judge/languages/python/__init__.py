"""Python solutions."""

import re

from judge.languages.language import Language
from judge.languages.python.runtime import PythonRuntime
from judge.languages.python.standalone import standalone
from judge.languages.python.starter import starter
from judge.languages.python.stateless import keeps_no_state

_TELL = re.compile(r"^[ \t]*def\s+\w+\s*\(\s*self\b", re.M)
PYTHON = Language(
    "python",
    "Python",
    ".py",
    _TELL,
    starter,
    standalone,
    PythonRuntime,
    can_follow=True,
    keeps_no_state=keeps_no_state,
)
