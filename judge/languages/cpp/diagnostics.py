"""Turns what the compiler said into a message about the learner's own lines."""

import re

from judge.languages.cpp import source as cpp
from judge.languages.cpp import unfit
from judge.languages.cpp.starter import NODES
from judge.languages.pasted import LOOK_ALIKES
from judge.languages.uncompiled import Uncompiled
from judge.values import Signature

_ERROR = re.compile(
    r"(?P<file>[^\s:][^:]*):(?:(?P<line>\d{1,9}):(?:(?P<column>\d{1,9}):)?)?"
    r" (?:fatal )?error: (?P<text>.*)"
)
_OWN_PLACE = re.compile(r"solution\.cpp:(\d{1,9}):\d+: +(?:recursively )?required ")
_UNFIT = re.compile(r"static assertion failed: knightschool:(\w+)(?::(\w+))?")
_LOCAL_ADDRESS = re.compile(
    r"^solution\.cpp:(\d{1,9}):\d+: warning: address of local variable '(\w{1,80})' returned", re.M
)
_NO_SEMICOLON = re.compile(r"expected (?:';'|',' or ';'|initializer) before ")
_THIS_PARAMETER = re.compile(r"\(\s*this\s+\w")
_FIRST_WITH_THIS_PARAMETER = 14
_MOST_ERRORS, _WIDEST = 5, 400


def of_compiler(said: str, source: str, signature: Signature, major_version: int) -> Uncompiled:
    lines, code = source.split("\n"), cpp.bare(source).split("\n")
    errors: list[tuple[int | None, str]] = []
    mark = caller = None
    for text in said.split("\n"):
        if place := _OWN_PLACE.match(text):
            caller = caller or int(place[1])
        elif "In instantiation of" in text:
            caller = None
        elif found := _UNFIT.search(text):
            mark = mark or found
        elif error := _ERROR.match(text):
            # An error in a library's template is the fault of the line that used it.
            own = error["file"] == "solution.cpp" and error["line"]
            if own and (unended := _unended_line(error, lines, code)):
                errors.append((unended, "expected ';' at the end of this line"))
            else:
                errors.append((int(own) if own else caller, error["text"]))
    if not errors:
        return unfit.explain(mark[1], mark[2], source, signature) if mark else of_tool(said)
    first = next((number for number, _ in errors if number), None)
    suspect = code[first - 1] if first and first <= len(code) else ""
    if major_version < _FIRST_WITH_THIS_PARAMETER and _THIS_PARAMETER.search(suspect):
        # The errors that follow from this one would only mislead.
        errors = [(first, _without_this_parameter(major_version))]
    parts = []
    for number, text in list(dict.fromkeys(errors))[:_MOST_ERRORS]:
        parts.append(f"Line {number}: {text[:_WIDEST]}" if number else text[:_WIDEST])
        if number and number <= len(lines):
            parts.append(f"    {lines[number - 1].strip()[:_WIDEST]}")
    for characters, advice in LOOK_ALIKES.items():
        if not set(characters).isdisjoint(suspect):
            parts.insert(0, f"Line {first} has {advice}.")
    return Uncompiled("\n".join(parts), first)


def of_warnings(said: str, source: str, signature: Signature) -> Uncompiled | None:
    """g++ returns null in place of a local's address, which would pass for an empty list."""
    if signature.cores.isdisjoint(NODES):
        return None
    found, lines = _LOCAL_ADDRESS.search(said), source.split("\n")
    if not found or not 0 < (number := int(found[1])) <= len(lines):
        return None
    return Uncompiled(
        f"Line {number}: {found[2]} is a local variable, which is gone once its function returns, "
        "so its address cannot be returned. Return what it points to, or make it with new.\n"
        f"    {lines[number - 1].strip()[:_WIDEST]}",
        number,
    )


def of_tool(said: str) -> Uncompiled:
    """For the assembler and the linker, and a compiler that gave up."""
    if "File too large" in said:
        return Uncompiled("The compiled program is too large. Is a huge array given first values?")
    if re.search(r"out of memory|memory exhausted", said):
        return Uncompiled("The compiler ran out of memory on your code.")
    if re.search(r"relocation (overflow|truncated)", said):
        return Uncompiled("Your global and static arrays are far larger than the memory limit.")
    if missing := re.search(r"undefined reference to [`']([^'\n]*)", said):
        place = re.search(r"solution\.cpp:(\d{1,9})", said)
        message = f"{missing[1][:_WIDEST]} is declared and used, but never defined."
        return Uncompiled(message, int(place[1]) if place else None)
    return Uncompiled(said.strip()[:2000] or "The compiler crashed on your code.")


def _unended_line(error: re.Match[str], lines: list[str], code: list[str]) -> int | None:
    """The line that lacks a semicolon, if g++ has blamed the first word after it."""
    number, column = int(error["line"]), int(error["column"] or 0)
    if not (_NO_SEMICOLON.match(error["text"]) and column and 0 < number <= len(lines)):
        return None
    if lines[number - 1][: column - 1].strip():
        return None
    # A line may hold nothing but a string, which `code` leaves out.
    for earlier in range(number - 1, 0, -1):
        text = code[earlier - 1].strip()
        if (text and text[0] != "#") or lines[earlier - 1].lstrip().startswith('"'):
            return None if text.endswith((";", "{")) else earlier
    return None


def _without_this_parameter(major_version: int) -> str:
    return (
        f"`this auto` needs g++ {_FIRST_WITH_THIS_PARAMETER}, and this judge has g++ "
        f"{major_version}. Pass the lambda to itself instead: declare it as "
        "[&](auto&& dfs, int i) -> int, and call it as dfs(dfs, i)."
    )
