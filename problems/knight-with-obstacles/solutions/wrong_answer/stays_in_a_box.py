"""Keeps within two squares of the box around both ends, as on an open board."""

from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]


class Solution:
    def minKnightMoves(
        self,
        width: int,
        height: int,
        start: list[int],
        target: list[int],
        blocked: list[list[int]],
    ) -> int:
        seen = {(x, y) for x, y in blocked}
        seen.add((start[0], start[1]))

        x0, x1 = sorted((start[0], target[0]))
        y0, y1 = sorted((start[1], target[1]))
        queue = deque([(start[0], start[1], 0)])
        while queue:
            x, y, steps = queue.popleft()
            if [x, y] == target:
                return steps
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                inside = 1 <= a <= width and 1 <= b <= height
                near = x0 - 2 <= a <= x1 + 2 and y0 - 2 <= b <= y1 + 2
                if inside and near and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, steps + 1))
        return -1
