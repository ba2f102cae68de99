"""Has one source compiled, and puts the compiler's refusals into the learner's terms."""

import json
import re
from contextlib import ExitStack

from judge.languages.java import source as text
from judge.languages.java.spares import Spares
from judge.languages.pasted import LOOK_ALIKES
from judge.languages.uncompiled import Uncompiled
from judge.sandbox import Conversation, Limits, Reason, SandboxError, Stopped

# Each class's name, and its bytes in base 64.
Classes = list[list[str]]

LIMITS = Limits(step_seconds=10, total_seconds=float("inf"), memory_mb=768, line_bytes=8 * 2**20)
_STRAINED_KB = 256 * 1024
_SHOWN_ERRORS = 5
_TOO_LARGE = "The code needs more memory to compile than the compiler is allowed."
_STOPS = {
    Reason.STEP_TIME: "The code takes too long to compile. Look for deeply nested generics.",
    Reason.MEMORY: _TOO_LARGE,
    Reason.LONG_LINE: "The compiled code is too large.",
}
_CRASHES = {
    "StackOverflowError": "The code is nested too deeply for Java to compile.",
    "OutOfMemoryError": _TOO_LARGE,
}


def compiled(source: str, compilers: Spares) -> Classes | Uncompiled:
    process = compilers.take(hurry=b"\n")
    with ExitStack() as used:
        used.callback(process.close)
        talk = Conversation(process, LIMITS)
        talk.send(json.dumps([text.compilable(source)]).encode() + b"\n")
        try:
            kind, body = json.loads(talk.receive())
        except Stopped as stop:
            if stop.reason in _STOPS:
                return Uncompiled(_STOPS[stop.reason])
            kind, body = "crash", talk.output.text()
            if not any(name in body for name in _CRASHES):
                raise SandboxError(f"the Java compiler stopped: {stop} {body[:500]}") from stop
        # A compiler runs none of the code, so it can serve again, unless this source strained it.
        if kind != "crash" and talk.usage().peak_kb < _STRAINED_KB:
            used.pop_all()
            compilers.give_back(process)
    if kind == "classes":
        return list(body)
    if kind == "errors":
        return _refusal(source, body)
    known = (message for name, message in _CRASHES.items() if name in body)
    return Uncompiled(next(known, f"The Java compiler crashed on this code.\n{body[:500]}"))


def _refusal(source: str, errors: list[tuple[int, str, str]]) -> Uncompiled:
    lines, parts = source.split("\n"), []
    if not re.search(r"\b(class|interface|enum|record)\b", text.code_only(source)):
        parts.append("The method must stand inside class Solution { ... }.")
    for number, code, message in errors[:_SHOWN_ERRORS]:
        parts.append(f"error: {message[:600]}{_advice(code, message)}")
        if 0 < number <= len(lines):
            parts.append(f"  line {number}: {lines[number - 1].strip()[:200]}")
    if len(errors) > _SHOWN_ERRORS:
        parts.append(f"and {len(errors) - _SHOWN_ERRORS} more")
    return Uncompiled("\n".join(parts), errors[0][0] if errors[0][0] > 0 else None)


def _advice(code: str, message: str) -> str:
    if code == "compiler.err.doesnt.exist":
        return ". Only the JDK's own packages are available."
    if code == "compiler.err.illegal.char":
        for characters, advice in LOOK_ALIKES.items():
            if any(each in message or f"\\u{ord(each):04x}" in message for each in characters):
                return f". That is {advice}."
    return ""
