class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = set()
        for i, a in enumerate(nums):
            if a > 0:
                break
            passed = set()
            for c in nums[i + 1 :]:
                if -a - c in passed:
                    found.add((a, -a - c, c))
                passed.add(c)
        return [list(triple) for triple in found]
