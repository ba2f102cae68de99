class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, last_end = 0, float("-inf")
        for start, end in sorted(intervals):
            if start >= last_end:
                last_end = end
            else:
                removed += 1
                last_end = min(last_end, end)
        return removed
