from functools import cache
from math import inf


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        @cache
        def fewest(left):
            if left == 0:
                return 0
            best = inf
            for coin in coins:
                if coin <= left:
                    best = min(best, fewest(left - coin) + 1)
            return best

        best = fewest(amount)
        return -1 if best == inf else best
