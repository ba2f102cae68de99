class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        high = low = 1
        for value in nums:
            a, b = high * value, low * value
            high = max(value, a, b)
            low = min(value, a, b)
            best = max(best, high)
        return best
