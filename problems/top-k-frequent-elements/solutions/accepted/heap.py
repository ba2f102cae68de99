from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        best = []
        for value, count in Counter(nums).items():
            heappush(best, (count, value))
            if len(best) > k:
                heappop(best)
        return [value for _, value in best]
