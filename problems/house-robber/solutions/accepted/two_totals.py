class Solution:
    def rob(self, nums: list[int]) -> int:
        # The best hauls up to two houses back, and one.
        older, best = 0, 0
        for coins in nums:
            older, best = best, max(best, older + coins)
        return best
