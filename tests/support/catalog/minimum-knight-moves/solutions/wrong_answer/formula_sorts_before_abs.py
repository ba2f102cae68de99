"""Orders the coordinates before it drops their signs."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        far, near = abs(max(x, y)), abs(min(x, y))
        if (far, near) == (1, 0):
            return 3
        if (far, near) == (2, 2):
            return 4
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return moves + (moves + far + near) % 2
