"""Says why a class that compiles cannot be called as the problem's signature asks."""

import difflib
import re

from judge.languages.cpp import source as cpp
from judge.languages.cpp.starter import NODES, constructor, declaration, outline
from judge.languages.uncompiled import Uncompiled
from judge.values import Method, Signature

_WRONG_RESULT = "does not return the problem's type"
_DEFINED = re.compile(r"\b(\w++)\s*+\([^(){};]*+\)\s*+(?:const\s*+)?\{")
_STATEMENTS = frozenset({"if", "for", "while", "switch", "catch", "constexpr"})


def explain(what: str, name: str | None, source: str, signature: Signature) -> Uncompiled:
    """`what` and `name` are from the mark of a failed check in prelude/calls.hpp."""
    code = cpp.bare(source)
    method = next((each for each in signature.methods if each.name == name), signature.methods[0])
    owner = signature.class_name if _line(signature.class_name, code) else "Solution"
    needed = f"The judge calls {signature.class_name}().{method.name}(...)"
    if signature.constructor:
        needed = f"The judge makes a {signature.class_name} and calls {method.name}(...) on it"
    if what == "class":
        return _no_class(needed, code, signature)
    if what == "constructor" or name == signature.class_name:
        made_with = signature.constructor.passed if signature.constructor else ()
        kind = "with the problem's parameters" if made_with else "without parameters"
        wanted = constructor(Method(owner, made_with))
        message = f"{needed}, but {owner} has no public constructor {kind}."
        return Uncompiled(f"{message} Declare it as:\n    {wanted}", _line(owner, code))
    wanted = f"Declare it as:\n    {declaration(method)}{_node_advice(code, signature)}"
    if what == "result":
        printed = method.name in re.findall(r"\bvoid\s++(\w++)", code)
        fault = "must return its answer, not print or store it" if printed else _WRONG_RESULT
        return Uncompiled(f"{method.name} {fault}. {wanted}", _line(method.name, code))
    return _uncallable(needed, wanted, owner, method.name, code, signature)


def _no_class(needed: str, code: str, signature: Signature) -> Uncompiled:
    name, method = signature.class_name, signature.methods[0].name
    before = code.partition(method)[0]
    classes = _open_classes(before) if method in code else []
    advice = f"Rename class {classes[0]} to {name}." if classes else "Put the method in one."
    if signature.scripted and not classes:
        advice = f"Declare it as:\n{outline(signature)}"
    message = f"{needed}, but there is no class named {name}. {advice}"
    return Uncompiled(message, _line(classes[0] if classes else method, code))


def _uncallable(
    needed: str, wanted: str, owner: str, method: str, code: str, signature: Signature
) -> Uncompiled:
    if not _line(method, code):
        taken = {owner, *(each.name for each in signature.methods)}
        names = set(_DEFINED.findall(code)) - taken - _STATEMENTS
        closest = difflib.get_close_matches(method, names, 1, cutoff=0)
        advice = f" Did you mean to give {closest[0]} that name?" if closest else ""
        message = f"{needed}, but class {owner} has no method named {method}.{advice} {wanted}"
        return Uncompiled(message, _line(closest[0], code) if closest else None)
    # A helper class above the solution's may have a method of the same name.
    opening = re.search(rf"\b(class|struct)\s+{owner}\s*[{{:]", code)
    start = opening.start() if opening else 0
    found = re.compile(rf"\b{method}\b").search(code, start)
    before = code[start : found.start() if found else start]
    access = re.findall(r"^(class|struct)\b|\b(public|private|protected)\s*:", before)
    if before.count("{") == before.count("}"):
        message = f"{needed}, but {method} stands outside class {owner}. Move it inside."
    elif access and "".join(access[-1]) not in ("public", "struct"):
        message = f"{needed}, but {method} is private. Write public: above it."
    else:
        message = f"{needed}, but its parameters are not the problem's. {wanted}"
    return Uncompiled(
        message, code.count("\n", 0, found.start()) + 1 if found else _line(method, code)
    )


def _open_classes(code: str) -> list[str]:
    """The classes that have begun and not ended, outermost first."""
    blocks: list[str] = []
    named = ""
    for token in re.finditer(r"\b(?:class|struct)\s++(\w++)|[{};()]", code):
        if token[0] == "{":
            blocks.append(named)
        elif token[0] == "}" and blocks:
            blocks.pop()
        named = token[1] or ""
    return [name for name in blocks if name]


def _node_advice(code: str, signature: Signature) -> str:
    return "".join(
        f"\nYour own {name} needs these public fields. Or delete it, and the judge defines it:\n"
        + definition
        for name, definition in NODES.items()
        if name in signature.cores and re.search(rf"\b(class|struct)\s+{name}\s*\{{", code)
    )


def _line(name: str, code: str) -> int | None:
    found = re.search(rf"\b{re.escape(name)}\b", code)
    return code.count("\n", 0, found.start()) + 1 if found else None
