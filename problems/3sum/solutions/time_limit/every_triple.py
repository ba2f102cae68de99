class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = set()
        for i, a in enumerate(nums):
            for j in range(i + 1, len(nums)):
                b = nums[j]
                # `in` is the third loop.
                if -a - b in nums[j + 1 :]:
                    found.add((a, b, -a - b))
        return [list(triple) for triple in found]
