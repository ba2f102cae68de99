class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        for i, value in enumerate(nums):
            for j in range(i + 1, len(nums)):
                if nums[j] == value:
                    return True
        return False
