"""Renders Markdown that anyone may have written, in a process that can be stopped.

Some text takes a lexer's regular expressions minutes, and a thread that is matching one can be
neither interrupted nor made to share the interpreter.
"""

import json
import subprocess
import sys
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from judge.catalog.prose import markdown

MAX_SECONDS = 4.0
MAX_HTML_BYTES = 2 * 1024 * 1024
TEXTS_REMEMBERED = 512

# The module is run by its path, which spares importing the package around it. The watchdog ends
# the process even if the server dies first.
_PROGRAM = """
import faulthandler, json, runpy, sys
path, function, seconds, limit = sys.argv[1:]
faulthandler.dump_traceback_later(float(seconds), exit=True)
convert = runpy.run_path(path)[function]
for text in json.load(sys.stdin):
    converted = convert(text)
    if len(converted.encode()) > int(limit):
        sys.exit(1)
    print(json.dumps(converted), flush=True)
"""
_turns = threading.BoundedSemaphore(2)
_remembered: dict[str, str] = {}
_remembering = threading.Lock()


@dataclass(frozen=True)
class Preview:
    """With a `notice`, which says why, `html` is the text as it was typed."""

    html: str
    notice: str | None = None


class _Unavailable(Exception):
    """No text was tried. The message says why."""


def render_untrusted(text: str, seconds: float = MAX_SECONDS) -> Preview:
    try:
        done = _convert("render_note", [text], seconds)
    except _Unavailable as error:
        return _as_typed(text, str(error))
    if not done:
        return _as_typed(text, "This note takes too much work to format, so it is shown as typed.")
    return Preview(done[0])


def without_markup(texts: Iterable[str], seconds: float = MAX_SECONDS) -> dict[str, str]:
    """Each text as it reads once formatted, or as typed if it is not reached in `seconds`."""
    known = {text: _remembered.get(text) for text in texts}
    # Shortest first, so that a costly text holds up few others.
    new = sorted((text for text, plain in known.items() if plain is None), key=len)
    try:
        # One that had all the time to itself and still failed is not worth another try.
        done = (_convert("note_text", new, seconds) or new[:1]) if new else []
    except _Unavailable:
        done = []
    learnt = dict(zip(new, done, strict=False))
    with _remembering:
        _remembered.update(learnt)
        for oldest in list(_remembered)[:-TEXTS_REMEMBERED]:
            del _remembered[oldest]
    return {text: learnt.get(text) or plain or text for text, plain in known.items()}


def _convert(function: str, texts: list[str], seconds: float) -> list[str]:
    """What a function of `markdown` makes of each text, up to the first that costs too much."""
    arguments = markdown.__file__, function, str(seconds), str(MAX_HTML_BYTES)
    clean = [text.removeprefix("\ufeff").encode(errors="replace").decode() for text in texts]
    if not _turns.acquire(blocking=False):
        raise _Unavailable("Other previews are being made. Try again in a moment.")
    try:
        output = subprocess.run(
            [sys.executable, "-Pc", _PROGRAM, *arguments],
            input=json.dumps(clean).encode(),
            capture_output=True,
            timeout=seconds,
            check=False,
        ).stdout
    except subprocess.TimeoutExpired as stopped:
        output = stopped.stdout or b""
    except OSError as error:
        raise _Unavailable(f"The formatter could not start: {error.strerror}.") from error
    finally:
        _turns.release()
    return [json.loads(line) for line in output.split(b"\n")[:-1]]


def _as_typed(text: str, notice: str) -> Preview:
    return Preview(f'<pre class="as-typed">{escape(text)}</pre>', notice)
