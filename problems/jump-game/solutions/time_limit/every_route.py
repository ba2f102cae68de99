class Solution:
    def canJump(self, nums: list[int]) -> bool:
        def leads_home(i):
            if i + nums[i] >= len(nums) - 1:
                return True
            landings = range(i + nums[i], i, -1)
            return any(leads_home(j) for j in landings)

        return leads_home(0)
