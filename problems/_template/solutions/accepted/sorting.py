class Solution:
    def largest(self, nums: list[int]) -> int:
        return sorted(nums)[-1]
