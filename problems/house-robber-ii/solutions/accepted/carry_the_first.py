from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        last = len(nums) - 1

        @cache
        def best(i, first_robbed):
            if i > last or (i == last and first_robbed):
                return 0
            robbed = nums[i] + best(i + 2, first_robbed)
            return max(robbed, best(i + 1, first_robbed))

        return max(nums[0] + best(2, True), best(1, False))
