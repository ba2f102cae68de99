class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        present = set(nums)
        candidate = 0
        while candidate in present:
            candidate += 1
        return candidate
