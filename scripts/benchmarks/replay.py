"""Recording 2,000 steps for a replay, over HTTP, and drawing one moment of them."""

import json
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Figure, bare_start, compared, medians
from benchmarks.served import OPEN_BOARD, Client, data_folder, serving

_STEPS = 2000
_BODIES = {
    "a sum": """
        total = 0
        for i in range(1000):
            total += i
    """,
    "a table": """
        dp = [[1] * 33 for _ in range(32)]
        for i in range(1, 32):
            for j in range(1, 33):
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
    """,
    "a search": """
        queue, seen = deque([(0, 0)]), {(0, 0)}
        while queue:
            r, c = queue.popleft()
            for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= a < 12 and 0 <= b < 12 and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b))
        for _ in range(70):
            r += 1
    """,
}


def run() -> Iterator[Figure]:
    path = f"/api/v1/problems/{OPEN_BOARD}/traces"
    with data_folder() as data, serving(data) as server:
        post = partial(Client(server.port).request, "POST")
        for what, body in _BODIES.items():
            source = f"class Solution:\n    def minKnightMoves(self, x, y):{body}    return 1\n"
            record = partial(post, path, {"language": "python", "source": source, "case": [2, 1]})
            steps = json.loads(record())["steps"]
            if len(steps) < _STEPS:
                raise RuntimeError(f"{what} took only {len(steps)} steps")
            bare, recorded = medians(9, bare_start, record)
            yield compared(f"{what}, {len(steps):,} steps / bare start", recorded, bare, at_most=10)
        now = {
            "variables": {
                name: slot for step in steps for _, name, slot in step.get("variables", ())
            },
            "objects": {n: each for step in steps for n, each in step.get("objects", {}).items()},
        }
        draw = partial(post, f"{path}/picture", {"source": source, "line": 5, "now": now})
        bare, drawn = medians(9, bare_start, draw)
        yield compared("one moment of the search, drawn / bare start", drawn, bare)
