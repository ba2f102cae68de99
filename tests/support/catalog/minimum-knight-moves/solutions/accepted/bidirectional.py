MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        if (x, y) == (0, 0):
            return 0

        # The newest ring around each end.
        near, far = {(0, 0)}, {(x, y)}
        seen = near | far
        steps = 0
        while True:
            if len(near) > len(far):
                near, far = far, near
            steps += 1
            ring = set()
            for a, b in near:
                for dx, dy in MOVES:
                    square = (a + dx, b + dy)
                    if square in far:
                        return steps
                    if square not in seen:
                        seen.add(square)
                        ring.add(square)
            near = ring
