from functools import cache


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        @cache
        def routes(r, c):
            if r == 0 or c == 0:
                return 1
            return routes(r - 1, c) + routes(r, c - 1)

        return routes(m - 1, n - 1)
