from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]
MARGIN = 2


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # Mirror images cost the same.
        x, y = abs(x), abs(y)

        # Shift everything by MARGIN,
        # so that no index is negative.
        start = (MARGIN, MARGIN)
        target = (x + MARGIN, y + MARGIN)
        size = max(x, y) + 2 * MARGIN + 1
        seen = [[False] * size for _ in range(size)]
        seen[MARGIN][MARGIN] = True

        queue = deque([(start, 0)])
        while queue:
            square, steps = queue.popleft()
            if square == target:
                return steps
            for dx, dy in MOVES:
                a, b = square[0] + dx, square[1] + dy
                inside = 0 <= a < size and 0 <= b < size
                if inside and not seen[a][b]:
                    seen[a][b] = True
                    queue.append(((a, b), steps + 1))
        return -1  # Never reached.
