"""Takes the solution out of an old file, leaving its tool's harness and its own tests behind.

Nothing here runs the code. Every line keeps its number, so that a failure points into the file.
"""

import ast
import re
import sys

from judge.languages.java.source import code_only
from judge.languages.python.source import readings
from judge.languages.python.syntax import tree_of
from judge.practice.tracking.names import key
from judge.values import Signature

_BEGIN, _END = ("@lc code=begin", "@lc code=start"), "@lc code=end"
_KEPT_OUTSIDE = ("import java", "#include <", "using namespace std")
_JAVA_PARTS = re.compile(r"[{}]|\bclass\s++(\w++)|\b(\w++)\s*+\(")
_MODULES = (sys.stdlib_module_names - {"unittest", "doctest"}) | {"sortedcontainers"}
_DEFINITIONS = ast.ClassDef, ast.FunctionDef


def solves(source: str, signature: Signature) -> bool:
    """Whether the code so much as mentions what the problem calls."""
    letters = source.replace("_", "").lower()
    return all(key(method.name) in letters for method in signature.methods)


def solution_in(source: str, language: str, signature: Signature) -> str:
    if language == "python":
        source = _python(source, signature) or _between_markers(source)
    else:
        lines = _between_markers(source).split("\n")
        source = "\n".join("" if _is_foreign(line.strip()) else line for line in lines)
        if language == "java":
            source = _java(source, signature)
    return source.rstrip() + "\n"


def _between_markers(source: str) -> str:
    lines = source.split("\n")
    begin = next((n for n, line in enumerate(lines) if line.rstrip().endswith(_BEGIN)), None)
    if begin is None:
        return source
    end = next((n for n in range(begin, len(lines)) if _END in lines[n]), len(lines))
    return "\n".join(
        line if begin < n < end or line.startswith(_KEPT_OUTSIDE) else ""
        for n, line in enumerate(lines)
    )


def _is_foreign(line: str) -> bool:
    """Whether it brings in a file of the learner's own, which is not here."""
    if line.startswith("import "):
        return not line.removeprefix("import ").removeprefix("static ").lstrip().startswith("java")
    return line.startswith('#include "') and "bits/" not in line


def _java(source: str, signature: Signature) -> str:
    """A class that is named for its file takes the name that the judge calls."""
    depth, current, owner = 0, None, None
    for part in _JAVA_PARTS.finditer(code_only(source)):
        depth += {"{": 1, "}": -1}.get(part[0], 0)
        if part[1] == signature.class_name:
            return source
        if part[1] and depth == 0:
            current = part[1]
        elif depth == 1 and part[2] == signature.methods[0].name:
            owner = owner or current
    if owner is None:
        return source
    return re.sub(
        r"\w++", lambda word: signature.class_name if word[0] == owner else word[0], source
    )


def _python(source: str, signature: Signature) -> str | None:
    """None if it does not parse."""
    source = readings(source)[0]
    if (tree := tree_of(source)) is None:
        return None
    body, lines = tree.body, source.split("\n")
    wanted = {key(method.name) for method in signature.methods}
    # What a test must mention: the solution, the terminal, or something made from those.
    testing = {signature.class_name, "__name__", "print", "input", "open", "stdin"}
    testing |= {node.name for node in body if isinstance(node, _DEFINITIONS) and _has(node, wanted)}
    kept: list[ast.stmt] = []
    dropped: list[ast.stmt] = []
    for node in body:
        if isinstance(node, _DEFINITIONS):
            is_test = node.name.lower().startswith("test") or node.name.endswith(("Test", "Tests"))
            drop = (is_test or node.name == "main") and not _has(node, wanted)
            testing |= {node.name} if drop else set()
        elif isinstance(node, ast.Import | ast.ImportFrom):
            modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            modules = modules or [alias.name for alias in node.names]
            drop = not any(module.partition(".")[0] in _MODULES for module in modules)
            if drop and isinstance(node, ast.Import):
                testing |= {alias.asname or alias.name for alias in node.names}
        else:
            names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
            if drop := any(each.id in testing for each in names):
                testing |= {each.id for each in names if isinstance(each.ctx, ast.Store)}
        (dropped if drop else kept).append(node)
    needed = {n for node in kept for n in _lines(node)}
    gone = {n for node in dropped for n in _lines(node)} - needed
    code = "\n".join("" if n in gone else line for n, line in enumerate(lines, 1))
    return code.rstrip() + _adapter(kept, signature)


def _lines(node: ast.stmt) -> range:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    return range(first, (node.end_lineno or first) + 1)


def _has(node: ast.ClassDef | ast.FunctionDef, wanted: set[str]) -> bool:
    inside = node.body if isinstance(node, ast.ClassDef) else [node]
    return any(isinstance(each, ast.FunctionDef) and key(each.name) in wanted for each in inside)


def _adapter(body: list[ast.stmt], signature: Signature) -> str:
    """Gives the judge's names to a function `two_sum`, or to a class `TwoSum`."""
    called = {key(method.name): method.name for method in signature.methods}
    found = [node for node in body if isinstance(node, _DEFINITIONS) and _has(node, set(called))]
    classes = [node for node in found if isinstance(node, ast.ClassDef)]
    name = signature.class_name
    if classes:
        owner = next((node for node in reversed(classes) if node.name == name), classes[-1])
        methods = [each.name for each in owner.body if isinstance(each, ast.FunctionDef)]
        added = [f"{name} = {owner.name}"] if owner.name != name else []
        added += [
            f"{name}.{called[key(own)]} = {name}.{own}"
            for own in methods
            if key(own) in called and called[key(own)] not in methods
        ]
    else:
        added = [f"    {called[key(node.name)]} = staticmethod({node.name})" for node in found]
        added = added and [f"class {name}:", *added]
    return "\n".join(["\n\n\n# Added by the import.", *added]) if added else ""
