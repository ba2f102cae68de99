class Solution:
    def canJump(self, nums: list[int]) -> bool:
        good = [False] * len(nums)
        good[-1] = True
        for i in range(len(nums) - 2, -1, -1):
            good[i] = any(good[i + 1 : i + nums[i] + 1])
        return good[0]
