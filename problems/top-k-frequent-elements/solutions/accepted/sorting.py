from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        votes = Counter(nums)
        ranked = sorted(votes, key=votes.get, reverse=True)
        return ranked[:k]
