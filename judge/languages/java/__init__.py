"""Java solutions."""

from judge.languages.java.jdk import locate
from judge.languages.java.runtime import JavaRuntime
from judge.languages.java.source import starter
from judge.languages.language import Language

JAVA = Language("java", "Java", ".java", starter, JavaRuntime, locate)
