from collections import deque

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]
N = 1000


class Solution:
    def minKnightMoves(
        self,
        startX: int,
        startY: int,
        targetX: int,
        targetY: int,
    ) -> int:
        # steps[x][y] is -1 until (x, y) is seen.
        steps = [[-1] * (N + 1) for _ in range(N + 1)]
        steps[startX][startY] = 0

        queue = deque([(startX, startY)])
        while queue:
            x, y = queue.popleft()
            if x == targetX and y == targetY:
                return steps[x][y]
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                inside = 1 <= a <= N and 1 <= b <= N
                if inside and steps[a][b] < 0:
                    steps[a][b] = steps[x][y] + 1
                    queue.append((a, b))
        return -1  # Never reached.
