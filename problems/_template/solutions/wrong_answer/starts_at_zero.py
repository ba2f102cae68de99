class Solution:
    def largest(self, nums: list[int]) -> int:
        best = 0
        for number in nums:
            best = max(best, number)
        return best
