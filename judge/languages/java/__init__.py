"""Java solutions."""

import re

from judge.languages.java.jdk import locate
from judge.languages.java.runtime import JavaRuntime
from judge.languages.java.standalone import standalone
from judge.languages.java.starter import starter
from judge.languages.language import Language

_TELL = re.compile(r"^[ \t]*(public\s+[\w<\[]|import\s+java\.|package\s+[\w.]+;)", re.M)
JAVA = Language("java", "Java", ".java", _TELL, starter, standalone, JavaRuntime, locate)
