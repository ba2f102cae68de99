"""Knows that (1, 0) is an exception to the formula, but not that (2, 2) is."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
        if (far, near) == (1, 0):
            return 3
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return moves + (moves + far + near) % 2
