from functools import cache


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        @cache
        def f(x: int, y: int) -> int:
            if x + y == 0:
                return 0
            # (1, 1), (2, 0) and (0, 2)
            if x + y == 2:
                return 2
            return 1 + min(
                f(abs(x - 1), abs(y - 2)),
                f(abs(x - 2), abs(y - 1)),
            )

        return f(abs(x), abs(y))
