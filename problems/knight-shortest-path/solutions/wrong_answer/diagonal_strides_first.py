"""Shortens a long trip by (3, 3) for two moves, which is wasteful unless it is near a diagonal."""

CORNERS = {(1, 1), (1, 1000), (1000, 1), (1000, 1000)}


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        near, far = sorted((abs(startX - targetX), abs(startY - targetY)))
        if (far, near) == (1, 1) and CORNERS & {(startX, startY), (targetX, targetY)}:
            return 4
        if (far, near) in ((1, 0), (2, 2)):
            return far + 2
        spent = 0
        while near > 200:
            far, near, spent = far - 3, near - 3, spent + 2
        moves = max((far + 1) // 2, (far + near + 2) // 3)
        return spent + moves + (moves + far + near) % 2
