"""A Java file for the learner's own editor."""

import re

from judge.languages.java.starter import NODES, solution_class
from judge.languages.standalone import heading
from judge.values import Signature

_IMPORTS = """\
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
"""
# It comes first, as `java FILE` runs the first class.
_MAIN = """\
class Main {
    public static void main(String[] args) {
        // For your own experiments. The judge does not run it.
    }
}
"""
_EMPTY = {"List<Node> neighbors": " = new ArrayList<>()"}
_BEFORE_U = re.compile(r"(?<!\\)(\\\\)*+\\(?=u)")


def standalone(slug: str, statement: str, signature: Signature) -> str:
    nodes = [_definition(name) for name in NODES if name in signature.cores]
    solution = solution_class(signature, "throw new UnsupportedOperationException();")
    return "\n".join([heading(slug, statement, "//", _defuse), _IMPORTS, _MAIN, *nodes, solution])


def _definition(name: str) -> str:
    fields = ("int val", *NODES[name])
    lines = [f"{field}{_EMPTY.get(field, '')};" for field in fields] + [f"{name}() {{}}"]
    for given in (fields[:1], fields):
        stores = " ".join("this.{0} = {0};".format(field.split()[-1]) for field in given)
        lines.append(f"{name}({', '.join(given)}) {{ {stores} }}")
    lines.append(f'@Override public String toString() {{ return "{name}(" + val + ")"; }}')
    return f"class {name} {{\n" + "".join(f"    {line}\n" for line in lines) + "}\n"


def _defuse(line: str) -> str:
    """Java reads its escapes even in a comment, and before 18 may not take a file for UTF-8."""
    line = line.encode("ascii", "xmlcharrefreplace").decode()
    return _BEFORE_U.sub(lambda slashes: slashes[0] + "\\", line)
