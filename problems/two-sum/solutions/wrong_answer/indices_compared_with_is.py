# `is` tells equal integers apart once they pass 256.
class Solution:
    def twoSum(self, nums, target):
        where = {v: i for i, v in enumerate(nums)}
        for i, v in enumerate(nums):
            if target - v in where and where[target - v] is not i:
                return [i, where[target - v]]
        return []
