class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        # Only 2k + odd moves end on the right colour.
        odd = (x + y) % 2
        low, high = 0, x
        while low < high:
            k = (low + high) // 2
            n = 2 * k + odd
            if 2 * n >= x and 3 * n >= x + y:
                high = k
            else:
                low = k + 1
        return 2 * low + odd
