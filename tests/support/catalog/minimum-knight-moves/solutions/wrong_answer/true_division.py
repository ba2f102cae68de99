"""Divides with /, so the answer is a float."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
        if (far, near) == (1, 0):
            return 3
        if (far, near) == (2, 2):
            return 4
        moves = max((far + far % 2) / 2, (far + near + -(far + near) % 3) / 3)
        return moves + (moves + far + near) % 2
