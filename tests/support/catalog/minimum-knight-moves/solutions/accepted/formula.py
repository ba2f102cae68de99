class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x

        # Too close to turn around in time.
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        # x / 2 and (x + y) / 3, rounded up.
        steps = max((x + 1) // 2, (x + y + 2) // 3)
        # One more if that ends on the wrong colour.
        return steps + (steps + x + y) % 2
