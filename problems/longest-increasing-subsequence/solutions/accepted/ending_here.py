class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ending = []
        for i, value in enumerate(nums):
            before = 0
            for j in range(i):
                if nums[j] < value and ending[j] > before:
                    before = ending[j]
            ending.append(before + 1)
        return max(ending)
