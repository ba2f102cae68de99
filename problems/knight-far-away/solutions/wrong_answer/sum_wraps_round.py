class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        moves = max((x + 1) // 2, (x + y + 2) // 3)
        # What (moves + x + y) % 2 gives with Java's int.
        total = (moves + x + y + 2**31) % 2**32 - 2**31
        return moves + (total % 2 if total >= 0 else -(total % 2))
