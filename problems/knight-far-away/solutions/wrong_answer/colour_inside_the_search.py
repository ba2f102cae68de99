class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        if x < y:
            x, y = y, x
        if (x, y) == (1, 0):
            return 3
        if (x, y) == (2, 2):
            return 4

        low, high = 0, x + 2
        while low < high:
            n = (low + high) // 2
            if 2 * n >= x and 3 * n >= x + y and (n + x + y) % 2 == 0:
                high = n
            else:
                low = n + 1
        return low
