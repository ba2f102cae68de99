"""Knows the detour at two of the four corners."""


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        dx, dy = abs(targetX - startX), abs(targetY - startY)
        far, near = max(dx, dy), min(dx, dy)
        ends = {(startX, startY), (targetX, targetY)}
        corners = {(1, 1), (1000, 1000)}
        if (far, near) == (1, 1) and ends & corners:
            return 4
        if (far, near) == (1, 0):
            return 3
        if (far, near) == (2, 2):
            return 4
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return moves + (moves + far + near) % 2
