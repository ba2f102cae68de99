N = 1000
CORNERS = {(1, 1), (1, N), (N, 1), (N, N)}


class Solution:
    def minKnightMoves(
        self,
        startX: int,
        startY: int,
        targetX: int,
        targetY: int,
    ) -> int:
        dx = abs(startX - targetX)
        dy = abs(startY - targetY)
        if dx < dy:
            dx, dy = dy, dx

        # The one case where the edges cost moves.
        ends = {(startX, startY), (targetX, targetY)}
        if (dx, dy) == (1, 1) and ends & CORNERS:
            return 4

        # Too close to turn around in time.
        if (dx, dy) == (1, 0):
            return 3
        if (dx, dy) == (2, 2):
            return 4

        # dx / 2 and (dx + dy) / 3, rounded up.
        steps = max((dx + 1) // 2, (dx + dy + 2) // 3)
        # One more if that ends on the wrong colour.
        return steps + (steps + dx + dy) % 2
