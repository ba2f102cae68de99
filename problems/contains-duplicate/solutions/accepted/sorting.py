class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        ranked = sorted(nums)
        for i in range(1, len(ranked)):
            if ranked[i] == ranked[i - 1]:
                return True
        return False
