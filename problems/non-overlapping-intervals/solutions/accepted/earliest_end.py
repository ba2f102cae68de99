class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        by_end = sorted(intervals, key=lambda p: p[1])
        removed, last_end = 0, float("-inf")
        for start, end in by_end:
            if start >= last_end:
                last_end = end
            else:
                removed += 1
        return removed
