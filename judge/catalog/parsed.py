"""Parsing TOML is most of what loading a problem costs, so a large root's is remembered."""

import json
import os
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from judge.catalog import cache

Parse = Callable[[str], dict[str, Any]]
# Fewer are parsed in a blink, and would only litter the cache with a file for each root.
_WORTH_KEEPING = 20


@contextmanager
def remembering_parser(root: Path, files: int) -> Iterator[Parse]:
    """Acts as `tomllib.loads`. Texts are known by their content, so no edit is missed."""
    if files < _WORTH_KEEPING:
        yield tomllib.loads
        return
    name = f"metadata-{cache.digest([os.fsencode(root)])[:16]}"
    before: dict[str, str] = cache.load(name, sys.version) or {}
    now: dict[str, str] = {}

    def parse(text: str) -> dict[str, Any]:
        key = cache.digest([text.encode()])
        table: dict[str, Any]
        if key in before:
            now[key], table = before[key], json.loads(before[key])
        else:
            table = tomllib.loads(text)
            with suppress(TypeError):  # JSON has no dates, and nor has a valid problem.
                now[key] = json.dumps(table)
        return table

    yield parse
    if now != before:
        cache.save(name, sys.version, now)
