"""Forgets that every move changes the colour of the knight's square."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
        if (far, near) == (1, 0):
            return 3
        if (far, near) == (2, 2):
            return 4
        return max((far + 1) // 2, (far + near + 2) // 3)
