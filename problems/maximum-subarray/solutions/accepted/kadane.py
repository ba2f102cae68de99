class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending, best = 0, nums[0]
        for value in nums:
            ending = max(ending, 0) + value
            best = max(best, ending)
        return best
