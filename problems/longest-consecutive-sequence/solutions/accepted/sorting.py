class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        best = length = 0
        wanted = None
        for value in sorted(set(nums)):
            length = length + 1 if value == wanted else 1
            wanted = value + 1
            best = max(best, length)
        return best
