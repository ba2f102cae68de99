class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        ranked = sorted(set(nums), key=nums.count)
        return ranked[-k:]
