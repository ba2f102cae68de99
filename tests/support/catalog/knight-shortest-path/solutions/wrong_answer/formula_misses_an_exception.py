"""Knows the corners, but not that an offset of (2, 2) is an exception everywhere."""


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        dx, dy = abs(targetX - startX), abs(targetY - startY)
        far, near = max(dx, dy), min(dx, dy)
        ends = {(startX, startY), (targetX, targetY)}
        corners = {(1, 1), (1, 1000), (1000, 1), (1000, 1000)}
        if (far, near) == (1, 1) and ends & corners:
            return 4
        if (far, near) == (1, 0):
            return 3
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return moves + (moves + far + near) % 2
