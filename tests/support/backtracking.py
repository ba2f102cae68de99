"""Counts the steps that `re` takes, which it does not tell, by matching the same way in Python."""

import re
from re import _compiler, _parser
from re._constants import (
    ASSERT,
    ASSERT_NOT,
    ATOMIC_GROUP,
    BRANCH,
    GROUPREF,
    MAX_REPEAT,
    MIN_REPEAT,
    POSSESSIVE_REPEAT,
    SUBPATTERN,
)

REPEATS = (MAX_REPEAT, MIN_REPEAT, POSSESSIVE_REPEAT)
_MOST_STEPS = 200_000


class TooManySteps(Exception):
    pass


class Matcher:
    """Each node becomes a function of a position, which gives the match's end or None."""

    def __init__(self, pattern: re.Pattern[str], method: str):
        self._method, self._groups = method, {}
        tree = _parser.parse(pattern.pattern, pattern.flags)
        self._flags = tree.state.flags
        self._start = self._sequence(tree, self._finish)

    def run(self, text):
        """The steps taken, and the spans of the matches that are not empty."""
        self._text, self._steps, spans, at = text, 0, [], 0
        while at <= len(text):
            end = self._start(at)
            if end is not None and end > at:
                spans.append((at, end))
            if self._method in ("match", "fullmatch") or (spans and self._method == "search"):
                break
            at = max(at + 1, end or 0)
        return self._steps, spans

    def _finish(self, at):
        return None if self._method == "fullmatch" and at < len(self._text) else at

    def _sequence(self, nodes, then=lambda at: at):
        for kind, value in reversed(list(nodes)):
            then = self._node(kind, value, then)
        return then

    def _node(self, kind, value, then):
        if kind is BRANCH:
            options = [self._sequence(option, then) for option in value[1]]
            return lambda at: _first(options, at)
        if kind is SUBPATTERN:
            number, added, removed, nodes = value
            outside, self._flags = self._flags, (self._flags | added) & ~removed
            group = self._group(number, nodes, then)
            self._flags = outside
            return group
        if kind is POSSESSIVE_REPEAT:
            return _atomic(self._sequence([(MAX_REPEAT, value)]), then)
        if kind is ATOMIC_GROUP:
            return _atomic(self._sequence(value), then)
        if kind in REPEATS:
            return self._repeat(*value, kind is MAX_REPEAT, then)
        if kind in (ASSERT, ASSERT_NOT):
            look, back = self._sequence(value[1]), value[1].getwidth()[0] * (value[0] < 0)
            return lambda at: (
                then(at)
                if (at >= back and look(at - back) is not None) == (kind is ASSERT)
                else None
            )
        if kind is GROUPREF:
            return lambda at: (
                then(at + len(self._groups[value]))
                if self._text.startswith(self._groups[value], at)
                else None
            )
        return self._character(single(kind, value, self._flags), then)

    def _character(self, pattern, then):
        def step(at):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise TooManySteps
            found = pattern.match(self._text, at)
            return then(found.end()) if found else None

        return step

    def _group(self, number, nodes, then):
        start = 0

        def enter(at):
            nonlocal start
            start = at
            return body(at)

        def leave(at):
            self._groups[number] = self._text[start:at]
            return then(at)

        body = self._sequence(nodes, leave)
        return enter

    def _repeat(self, least, most, nodes, greedy, then):
        starts = [()]

        def again(at):
            starts.append((*starts[-1], at))
            end = body(at)
            starts.pop()
            return end

        def choose(at):
            rounds = starts[-1]
            if len(rounds) < least:
                return again(at)
            if len(rounds) == most or rounds[-1:] == (at,):
                return then(at)
            return _first((again, then) if greedy else (then, again), at)

        def enter(at):
            starts.append(())
            end = choose(at)
            starts.pop()
            return end

        body = self._sequence(nodes, choose)
        return enter


def single(kind, value, flags):
    """A pattern for one node that is a character, a class or an anchor."""
    return _compiler.compile(_parser.SubPattern(_parser.State(), [(kind, value)]), flags)


def _first(options, at):
    for option in options:
        if (end := option(at)) is not None:
            return end
    return None


def _atomic(body, then):
    return lambda at: None if (end := body(at)) is None else then(end)
