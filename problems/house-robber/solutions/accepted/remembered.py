from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(k):
            if k <= 0:
                return 0
            robbed = best(k - 2) + nums[k - 1]
            return max(best(k - 1), robbed)

        return best(len(nums))
