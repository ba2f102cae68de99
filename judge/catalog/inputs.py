"""Reads a custom input the ways people type it: `a = 2, b = 1`, `2 1`, `(2, 1)`, one a line."""

import json
import re
import unicodedata
from collections.abc import Iterator

from judge.catalog.errors import InputError
from judge.values import Args, Signature, Value, show

MAX_INPUT_CHARACTERS = 200_000
_MAX_NESTING = 16
_MAX_NUMBER_LENGTH = 40

# A stray quote takes the rest: each further one would cost another scan to the end of the line.
_TOKEN = re.compile(
    r"""(?P<string>"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|“[^”\n]*+”|‘[^’\n]*+’)
      | (?P<mark>[][(){},;=:])
      | (?P<word>[^][(){},;=:\s"'“‘]++)
      | (?P<stray>\S)(?s:.*)""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"""("(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?|“[^”\n]*+”?|‘[^’\n]*+’?)""")
_LOOK_ALIKES = dict.fromkeys(map(ord, "−‐‑‒–—"), "-") | dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad`"), ""
)
_FULL_WIDTH = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | _LOOK_ALIKES
_SPACED_SIGN = re.compile(r"- (?=[0-9])")
# The labels of an example as statements show it, plain or in Markdown. None is a valid value.
_HEADING = re.compile(r"[\s#*]*+(example|示例)(?![a-z_])\s*+\d*+[:*]*+", re.IGNORECASE)
_INPUT = re.compile(r"[\s*]*+(input|输入)\b[*\s]*+(?!=):?\**+", re.IGNORECASE)
_AFTER_INPUT = re.compile(
    _QUOTED.pattern + r"|\*{0,2}\b(output|expected|explanation|输出|解释)\b(?!\s*+=)", re.IGNORECASE
)
_ANOTHER_INPUT = re.compile(r"^[ \t*]*+(Input|输入)\**+:", re.MULTILINE)
_INTEGER = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]++\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}

# A value as typed, with the name that it was given, if any.
_Entry = tuple[str | None, Value]
_Token = tuple[str, str]


def parse_input(text: str, signature: Signature) -> Args:
    """The values in `text`, in the signature's order. Types and constraints are not checked."""
    if len(text) > MAX_INPUT_CHARACTERS:
        raise InputError(f"The input is longer than {MAX_INPUT_CHARACTERS:,} characters.")
    names = [parameter.name for parameter in signature.parameters]
    tokens = list(_tokens(_without_labels(_plain(text), names)))
    if not tokens:
        raise InputError(f"The input is empty. Give a value for {', '.join(names)}.")
    if len(tokens) > 1 and tokens[0][1] == signature.methods[0].name and tokens[1][1] == "(":
        del tokens[0]
    entries = _entries(_with_names(tokens), None, 0)
    return _arrange(_unwrap(entries, signature), names)


def parse_value(text: str) -> Value:
    """One value, such as an example's output."""
    entries = _entries(_tokens(_plain(text)), None, 0)
    if len(entries) != 1:
        raise InputError(f"Expected one value, but got {len(entries)}.")
    return _value(entries[0][1])


def _plain(text: str) -> str:
    """Replace what web pages and other keyboards put for ASCII, except inside strings."""
    parts = _QUOTED.split(text)
    parts[::2] = [_SPACED_SIGN.sub("-", part.translate(_PLAIN)) for part in parts[::2]]
    return "".join(parts)


def _without_labels(text: str, names: list[str]) -> str:
    """Of a whole pasted example, the part between "Input:" and "Output:"."""
    taken = {name.lower() for name in names}
    if (label := _HEADING.match(text)) and label[1].lower() not in taken:
        text = text[label.end() :]
    if (label := _INPUT.match(text)) and label[1].lower() not in taken:
        text = text[label.end() :]
    for label in _AFTER_INPUT.finditer(text):
        if label[2] and label[2].lower() not in taken:
            if _ANOTHER_INPUT.search(text, label.end()):
                raise InputError("This holds more than one example. Give each a case of its own.")
            return text[: label.start()]
    return text


def _tokens(text: str) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "stray":
            raise InputError(f"A string that starts with {match['stray']} is never closed.")
        yield match.lastgroup or "", match[0]


def _with_names(tokens: list[_Token]) -> Iterator[_Token]:
    """Join `a`, `=` into one token of the kind "name"."""
    index = 0
    while index < len(tokens):
        kind, text = tokens[index]
        index += 1
        if kind in ("word", "string") and index < len(tokens) and tokens[index][1] in ("=", ":"):
            kind, text = "name", text if kind == "word" else text[1:-1]
            index += 1
        yield kind, text


class _Group(list[_Entry]):
    """What stood between a pair of brackets."""


def _entries(tokens: Iterator[_Token], closer: str | None, depth: int) -> _Group:
    if depth > _MAX_NESTING:
        raise InputError(f"Brackets are nested more than {_MAX_NESTING} deep.")
    entries = _Group()
    name = None
    after_value = False
    for kind, text in tokens:
        if kind in ("word", "string") or (kind == "mark" and text in _CLOSERS):
            if kind == "mark":
                entries.append((name, _entries(tokens, _CLOSERS[text], depth + 1)))
            else:
                entries.append((name, _word(text) if kind == "word" else _string(text)))
            name, after_value = None, True
        elif name is not None:
            break
        elif kind == "name":
            name = text
        elif text == closer:
            return entries
        elif text in ",;" and after_value:
            after_value = False
        elif text in ",;":
            raise InputError(f"A value is missing before {show(text)}.")
        else:
            raise InputError(f"Unexpected {show(text)}.")
    if name is not None:
        raise InputError(f"{show(name)} has no value.")
    if closer:
        raise InputError(f"A closing {closer} is missing.")
    return entries


def _word(text: str) -> Value:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _DECIMAL.fullmatch(text[:_MAX_NUMBER_LENGTH]) and len(text) > _MAX_NUMBER_LENGTH:
        raise InputError(f"The number {show(text)} is too long.")
    if len(text) <= _MAX_NUMBER_LENGTH and _DECIMAL.fullmatch(text):
        return int(text) if _INTEGER.fullmatch(text) else float(text)
    raise InputError(f"Cannot read {show(text)}: it is not a number, and not a string in quotes.")


def _string(text: str) -> Value:
    body = text[1:-1]
    if text[0] in "“‘":
        return body
    swaps = {"\\'": "'", '"': '\\"'}
    body = re.sub(r'\\.|"', lambda match: swaps.get(match[0], match[0]), body)
    try:
        return json.loads(f'"{body}"', strict=False)
    except ValueError:
        raise InputError(f"The string {show(text[1:-1])} has a bad backslash escape.") from None


def _unwrap(entries: _Group, signature: Signature) -> _Group:
    """Drop brackets that only group arguments, as in `(2, 1)` and `(1, 1) (8, 8)`."""
    parameters = signature.parameters
    if len(entries) == 1 and entries[0][0] is None and isinstance(entries[0][1], _Group):
        inner = entries[0][1]
        named = any(name is not None for name, _ in inner)
        # In `[1, 2]` for a list and a number, the brackets are the list's own.
        holds_first = not parameters[0].type.depth or _depth(inner) > 1
        if (
            (len(parameters) > 1 and holds_first)
            or named
            or _depth(inner) > parameters[0].type.depth
        ):
            entries = inner
    if all(parameter.type.depth == 0 for parameter in parameters) and all(
        name is None and isinstance(value, _Group) and len(value) > 1 for name, value in entries
    ):
        return _Group(entry for _, group in entries for entry in group)
    return entries


def _depth(value: Value) -> int:
    if not isinstance(value, _Group):
        return 0
    return 1 + max((_depth(item) for _, item in value), default=0)


def _arrange(entries: _Group, names: list[str]) -> Args:
    if all(name is None for name, _ in entries):
        return [_value(value) for _, value in entries]
    any_case = {name.lower(): name for name in names}
    given: dict[str, Value] = {}
    for position, (typed, value) in enumerate(entries):
        if typed is None and position >= len(names):
            raise InputError(f"There are more values than parameters ({', '.join(names)}).")
        name = names[position] if typed is None else typed
        name = name if name in names else any_case.get(name.lower(), name)
        if name not in names:
            raise InputError(f"There is no parameter {show(name)}. Use {', '.join(names)}.")
        if name in given:
            raise InputError(f"{name} is given twice.")
        given[name] = _value(value)
    if missing := [name for name in names if name not in given]:
        raise InputError(f"No value is given for {', '.join(missing)}.")
    return [given[name] for name in names]


def _value(value: Value) -> Value:
    if not isinstance(value, _Group):
        return value
    for name, _ in value:
        if name is not None:
            raise InputError(f"The name {show(name)} cannot stand inside a list.")
    return [_value(item) for _, item in value]
