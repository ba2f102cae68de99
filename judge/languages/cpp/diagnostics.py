"""Turns what the compiler said into a message about the learner's own lines."""

import difflib
import re

from judge.languages.cpp import source as cpp
from judge.languages.pasted import LOOK_ALIKES
from judge.languages.signature import Signature
from judge.languages.uncompiled import Uncompiled

_ERROR = re.compile(r"(?P<file>[^\s:][^:]*):(?:(?P<line>\d+):(?:\d+:)?)? (?:fatal )?error: (.*)")
_OWN_PLACE = re.compile(r"solution\.cpp:(\d+):\d+: +(?:recursively )?required ")
_UNFIT = re.compile(r"static assertion failed: knightschool:(\w+)")
_MOST_ERRORS, _WIDEST = 5, 400


def of_compiler(said: str, source: str, signature: Signature) -> Uncompiled:
    errors: list[tuple[int | None, str]] = []
    unfit = caller = None
    for text in said.split("\n"):
        if place := _OWN_PLACE.match(text):
            caller = caller or int(place[1])
        elif "In instantiation of" in text:
            caller = None
        elif found := _UNFIT.search(text):
            unfit = unfit or found[1]
        elif error := _ERROR.match(text):
            # An error in a library's template is the fault of the line that used it.
            own = error["file"] == "solution.cpp" and error["line"]
            errors.append((int(own) if own else caller, error[3]))
    if not errors:
        return _unfit(unfit, source, signature) if unfit else of_tool(said)
    lines, code = source.split("\n"), cpp.bare(source).split("\n")
    parts = []
    for number, text in list(dict.fromkeys(errors))[:_MOST_ERRORS]:
        parts.append(f"Line {number}: {text[:_WIDEST]}" if number else text[:_WIDEST])
        if number and number <= len(lines):
            parts.append(f"    {lines[number - 1].strip()[:_WIDEST]}")
    first = next((number for number, _ in errors if number), None)
    if first and first <= len(code):
        for characters, advice in LOOK_ALIKES.items():
            if not set(characters).isdisjoint(code[first - 1]):
                parts.insert(0, f"Line {first} has {advice}.")
    return Uncompiled("\n".join(parts), first)


def of_tool(said: str) -> Uncompiled:
    """For the assembler and the linker, and a compiler that gave up."""
    if "File too large" in said:
        return Uncompiled("The compiled program is too large. Is a huge array given first values?")
    if re.search(r"out of memory|memory exhausted", said):
        return Uncompiled("The compiler ran out of memory on your code.")
    if re.search(r"relocation (overflow|truncated)", said):
        return Uncompiled("Your global and static arrays are far larger than the memory limit.")
    if missing := re.search(r"undefined reference to [`'](.*)'", said):
        place = re.search(r"solution\.cpp:(\d+)", said)
        message = f"{missing[1][:_WIDEST]} is declared and used, but never defined."
        return Uncompiled(message, int(place[1]) if place else None)
    return Uncompiled(said.strip()[:2000] or "The compiler crashed on your code.")


def _unfit(what: str, source: str, signature: Signature) -> Uncompiled:
    code, method = cpp.bare(source), signature.method
    needed = f"The judge calls Solution().{method}(...)"
    wanted = f"\n    {cpp.declaration(signature)}"

    def line(name: str) -> int | None:
        found = re.search(rf"\b{re.escape(name)}\b", code)
        return code.count("\n", 0, found.start()) + 1 if found else None

    if what == "class":
        before = code.partition(method)[0]
        classes = re.findall(r"\b(?:class|struct)\s+(\w+)\s*[{:]", before)
        inside = classes and before.count("{") > before.count("}")
        advice = f"Rename class {classes[-1]} to Solution." if inside else "Put the method in one."
        message = f"{needed}, but there is no class named Solution. {advice}"
        return Uncompiled(message, line(classes[-1] if inside else method))
    if what == "constructor":
        message = f"{needed}, but Solution has no public constructor without parameters."
        return Uncompiled(message, line("Solution"))
    if what == "result":
        message = f"{method} must return its answer, not print or store it. Declare it as:{wanted}"
        return Uncompiled(message, line(method))
    if not line(method):
        names = re.findall(r"\b(\w+)\s*\(", code)
        closest = difflib.get_close_matches(method, set(names), 1, cutoff=0.4)
        advice = f" Did you mean to give {closest[0]} that name?" if closest else ""
        message = f"{needed}, but class Solution has no method named {method}.{advice}"
        return Uncompiled(message, line(closest[0]) if closest else None)
    before = code[: code.find(method)]
    access = re.findall(r"\b(class|struct)\s+Solution\b|\b(public|private|protected)\s*:", before)
    if before.count("{") == before.count("}"):
        message = f"{needed}, but {method} stands outside class Solution. Move it inside."
    elif access and "".join(access[-1]) not in ("public", "struct"):
        message = f"{needed}, but {method} is private. Write public: above it."
    else:
        message = f"{needed}, but its parameters are not the problem's. Declare it as:{wanted}"
    return Uncompiled(message, line(method))
