"""A forked process copies each page of memory that it first touches, which is most of what a quick
solution costs. So while it waits for its source, it goes through the motions on one of its own.
"""

import json
from collections.abc import Callable
from typing import Any

from . import calls, watching

_SOURCE = """
class Solution:
    def size(self, x: int) -> int:
        if abs(x) in (1, 2):
            return max(x, -x)
"""
_OUTLINE = """{
    "scripted": false,
    "constructor": {"name": "Solution", "parameters": [], "returns": "void", "changes": null},
    "methods": [{
        "name": "size", "parameters": [{"name": "x", "type": "int"}],
        "returns": "int", "changes": null
    }]
}"""


def rehearse(reply: Callable[[object], bytes]) -> None:
    """It leaves nothing behind but a watcher, whose place the solution's own takes."""
    names: dict[str, Any] = {}
    watching.Watcher(lambda _: None).next_case()
    exec(compile(_SOURCE, "<rehearsal>", "exec", dont_inherit=True), names)
    reply(calls.Caller(json.loads(_OUTLINE), names["Solution"], names).answer([1]))
