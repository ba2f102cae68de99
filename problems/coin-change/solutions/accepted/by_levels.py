class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        level, seen = {amount}, set()
        used = 0
        while level:
            if 0 in level:
                return used
            seen |= level
            level = {
                left - coin  # What is still owed.
                for left in level
                for coin in coins
                if coin <= left and left - coin not in seen
            }
            used += 1
        return -1
