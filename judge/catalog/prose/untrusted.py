"""Renders Markdown that anyone may have written, in a process that can be stopped.

Some text takes a lexer's regular expressions minutes, and a thread that is matching one can be
neither interrupted nor made to share the interpreter.
"""

import subprocess
import sys
import threading
from dataclasses import dataclass
from html import escape

from judge.catalog.prose import markdown

MAX_SECONDS = 4.0
MAX_HTML_BYTES = 2 * 1024 * 1024

# The module is run by its path, which spares importing the package around it. The watchdog ends
# the process even if the server dies first.
_PROGRAM = """
import faulthandler, runpy, sys
faulthandler.dump_traceback_later(float(sys.argv[2]), exit=True)
render = runpy.run_path(sys.argv[1])["render_note"]
html = render(sys.stdin.buffer.read().decode()).encode()
if len(html) > int(sys.argv[3]):
    sys.exit(1)
sys.stdout.buffer.write(html)
"""
_turns = threading.BoundedSemaphore(2)


@dataclass(frozen=True)
class Preview:
    """With a `notice`, which says why, `html` is the text as it was typed."""

    html: str
    notice: str | None = None


def render_untrusted(text: str, seconds: float = MAX_SECONDS) -> Preview:
    if not _turns.acquire(blocking=False):
        return _plain(text, "Other previews are being made. Try again in a moment.")
    try:
        done = subprocess.run(
            [sys.executable, "-Pc", _PROGRAM, markdown.__file__, str(seconds), str(MAX_HTML_BYTES)],
            input=text.removeprefix("\ufeff").encode(errors="replace"),
            capture_output=True,
            timeout=seconds,
            check=True,
        )
    except subprocess.SubprocessError:
        return _plain(text, "This note takes too much work to format, so it is shown as typed.")
    except OSError as error:
        return _plain(text, f"The formatter could not start: {error.strerror}.")
    finally:
        _turns.release()
    return Preview(done.stdout.decode())


def _plain(text: str, notice: str) -> Preview:
    return Preview(f'<pre class="as-typed">{escape(text)}</pre>', notice)
