"""A Python file for the learner's own editor."""

import re

from judge.languages.python.starter import solution_class
from judge.languages.standalone import heading
from judge.values import Signature

_IMPORTS = """\
import bisect
import heapq
import itertools
import math
from collections import Counter, OrderedDict, defaultdict, deque
from functools import cache, lru_cache
from typing import Dict, List, Optional, Set, Tuple
"""
_NODES = {
    "ListNode": """\
class ListNode:
    def __init__(self, val: int = 0, next: Optional["ListNode"] = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return f"ListNode({self.val})"
""",
    "TreeNode": """\
class TreeNode:
    def __init__(
        self,
        val: int = 0,
        left: Optional["TreeNode"] = None,
        right: Optional["TreeNode"] = None,
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        below = f", {self.left}, {self.right}" if self.left or self.right else ""
        return f"TreeNode({self.val}{below})"
""",
    "Node": """\
class Node:
    def __init__(self, val: int = 0, neighbors: Optional[List["Node"]] = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    def __repr__(self) -> str:
        return f"Node({self.val})"
""",
}
# Type checkers obey a comment that starts like this.
_DIRECTIVE = re.compile(r"^(?=\s*(type|mypy|pyright)\s*:)")


def standalone(slug: str, statement: str, signature: Signature) -> str:
    nodes = [text for name, text in _NODES.items() if name in signature.cores]
    solution = solution_class(signature, "raise NotImplementedError", " -> None")
    top = heading(slug, statement, "#", lambda line: _DIRECTIVE.sub("> ", line))
    return f"{top}\n" + "\n\n".join([_IMPORTS, *nodes, solution])
