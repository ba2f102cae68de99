class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        ordered = sorted(intervals)
        chain = [1] * len(ordered)
        for i, (start, _) in enumerate(ordered):
            for j in range(i):
                if ordered[j][1] <= start:
                    chain[i] = max(chain[i], chain[j] + 1)
        return len(ordered) - max(chain)
