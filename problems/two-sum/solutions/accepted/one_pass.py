class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        seen = {}
        for i, value in enumerate(nums):
            partner = target - value
            if partner in seen:
                return [seen[partner], i]
            seen[value] = i
        return []
