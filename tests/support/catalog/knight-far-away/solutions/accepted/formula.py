class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        # x / 2 and (x + y) / 3, rounded up.
        moves = max((x + 1) // 2, (x + y + 2) // 3)
        # One more if that ends on the wrong colour.
        return moves + (moves + x + y) % 2
