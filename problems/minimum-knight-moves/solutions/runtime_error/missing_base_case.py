"""With only the origin as a base case, the recursion goes round in circles."""

from functools import cache


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        @cache
        def fewest(a, b):
            if a + b == 0:
                return 0
            return 1 + min(fewest(abs(a - 1), abs(b - 2)), fewest(abs(a - 2), abs(b - 1)))

        return fewest(abs(x), abs(y))
