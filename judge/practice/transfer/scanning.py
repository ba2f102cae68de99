"""Takes a JSON file apart a value at a time, and weighs a long value before it builds it."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

_SPACE = re.compile(r"[ \t\n\r]*")
_STRING_REST = re.compile(r'(?:[^"\\]++|\\.)*+', re.DOTALL)
_MARK = re.compile(r'["\[\]{}]')
# A key costs far more than an item, above all once it is reported as unknown.
_KEY_WEIGHT = 10
_CHARACTERS_PER_WEIGHT = 16
# More than any number that Python will read.
_AHEAD = 8192
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_decode = json.JSONDecoder().raw_decode


class Malformed(ValueError):
    """Says what is wrong with the JSON, and where."""


class TooHeavy(ValueError):
    pass


def text_of(chunks: Iterator[bytes]) -> Iterator[str]:
    """UTF-8, UTF-16 or UTF-32, with any byte that is not UTF-8 read as cp1252."""
    first = next(chunks, b"")
    encoding = json.detect_encoding(first)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while first:
        yield _STRAY_BYTE.sub(_as_cp1252, decoder.decode(first))
        first = next(chunks, b"")
    yield _STRAY_BYTE.sub(_as_cp1252, decoder.decode(b"", final=True))


def _as_cp1252(stray: re.Match[str]) -> str:
    byte = bytes([ord(stray[0]) - 0xDC00])
    return byte.decode("cp1252", "ignore") or byte.decode("latin_1")


class Scanner:
    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces, self._text, self._at = pieces, "", 0
        self._line, self._column = 1, 1  # Of the start of `_text`.

    def peek(self, length: int = 1) -> str:
        """What comes after any white space. Empty at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if len(self._text) - self._at >= _AHEAD or not self._read_more():
                return self._text[self._at : self._at + length]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def expect(self, mark: str) -> None:
        if not self.take(mark):
            raise self.fault(f"Expecting {mark!r}")

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of a list or an object, for the caller to take it."""
        self.expect(opening)
        if not self.take(closing):
            yield
            while not self.take(closing):
                self.expect(",")
                yield

    def value(self, most_weight: int) -> tuple[Any, str]:
        """The next value and its text. Its weight is about its number of items."""
        first = self.peek()
        try:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError:
                if first not in ('"', "[", "{"):
                    raise
                self._read_whole_value(most_weight)
                value, end = _decode(self._text, self._at)
        except json.JSONDecodeError as error:
            self._at = error.pos
            raise self.fault(error.msg.removesuffix(" at")) from None
        except RecursionError:
            raise Malformed("it is nested too deeply") from None
        except TooHeavy:
            raise
        except ValueError:
            raise Malformed("it holds a number with too many digits") from None
        text, self._at = self._text[self._at : end], end
        return value, text

    def fault(self, what: str) -> Malformed:
        self._forget_what_is_taken()
        return Malformed(f"{what} at line {self._line}, column {self._column}")

    def _read_more(self) -> bool:
        if (piece := next(self._pieces, None)) is None:
            return False
        self._forget_what_is_taken()
        self._text += piece
        return True

    def _forget_what_is_taken(self) -> None:
        if lines := self._text.count("\n", 0, self._at):
            self._line += lines
            self._column = self._at - self._text.rindex("\n", 0, self._at)
        else:
            self._column += self._at
        self._text, self._at = self._text[self._at :], 0

    def _read_whole_value(self, most_weight: int) -> None:
        self._forget_what_is_taken()
        scales, pieces = _Scales(), [self._text]
        while True:
            ended = scales.add(pieces[-1])
            if max(scales.weight, scales.characters // _CHARACTERS_PER_WEIGHT) > most_weight:
                raise TooHeavy
            if ended or (piece := next(self._pieces, None)) is None:
                break
            pieces.append(piece)
        self._text = "".join(pieces)


class _Scales:
    """Finds where a string, list or object ends, and what it weighs."""

    def __init__(self) -> None:
        self.weight = self.characters = self._depth = 0
        self._in_string, self._unfinished_escape = False, ""

    def add(self, piece: str) -> bool:
        """True if the value ends in this piece."""
        self.characters += len(piece)
        text, at, self._unfinished_escape = self._unfinished_escape + piece, 0, ""
        while True:
            if self._in_string:
                rest = _STRING_REST.match(text, at)
                at = rest.end() if rest else at
                if not text.startswith('"', at):
                    self._unfinished_escape = text[at:]
                    return False
                self._in_string, at = False, at + 1
            else:
                mark = _MARK.search(text, at)
                end = mark.start() if mark else len(text)
                self.weight += text.count(",", at, end) + _KEY_WEIGHT * text.count(":", at, end)
                if not mark:
                    return False
                at = end + 1
                if mark[0] == '"':
                    self._in_string = True
                elif mark[0] in "[{":
                    self._depth += 1
                    self.weight += 1
                else:
                    self._depth -= 1
            if not (self._depth or self._in_string):
                return True
