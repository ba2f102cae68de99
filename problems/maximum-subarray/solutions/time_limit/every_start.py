class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for value in nums[start:]:
                total += value
                best = max(best, total)
        return best
