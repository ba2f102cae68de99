class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(start, stop):
            older, best = 0, 0
            for i in range(start, stop):
                robbed = older + nums[i]
                older, best = best, max(best, robbed)
            return best

        n = len(nums)
        if n == 1:
            return nums[0]
        return max(row(0, n - 1), row(1, n))
