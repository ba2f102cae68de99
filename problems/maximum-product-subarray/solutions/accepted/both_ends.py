class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for sweep in (nums, reversed(nums)):
            product = 1
            for value in sweep:
                product *= value
                best = max(best, product)
                if product == 0:
                    product = 1
        return best
