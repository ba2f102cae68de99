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
        # A blocked square is one that we never enter,
        # just like a square that we have already seen.
        seen = {(x, y) for x, y in blocked}
        seen.add((start[0], start[1]))

        queue = deque([(start[0], start[1], 0)])
        while queue:
            x, y, steps = queue.popleft()
            if [x, y] == target:
                return steps
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                inside = 1 <= a <= width and 1 <= b <= height
                if inside and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, steps + 1))
        return -1
