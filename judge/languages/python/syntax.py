"""Reads a learner's Python outside the sandbox. Nothing here runs it."""

import ast
import warnings

from judge.folding import stream_safe


def tree_of(source: str) -> ast.Module | None:
    """None if it does not parse. Its line numbers are the source's; its columns may not be."""
    try:
        with warnings.catch_warnings(action="ignore"):
            # Python normalises every name.
            return ast.parse(stream_safe(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
