"""Opening the learner's browser."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_OPEN = "import sys, webbrowser; webbrowser.open_new_tab(sys.argv[1])"


@contextmanager
def opened_in_browser(url: str) -> Iterator[None]:
    """Ask for `url` to be opened, without waiting. The browser outlives the block.

    `webbrowser` may wait until the browser quits, or start a text browser on our terminal. So it
    runs in a process with no terminal, and without TERM, which is how it decides on a text browser.
    """
    opener = subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _OPEN, url],
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        opener.kill()
        opener.wait()
