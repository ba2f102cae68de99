class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        before, i, n = [], 0, len(intervals)
        while i < n and intervals[i][1] < start:
            before.append(intervals[i])
            i += 1
        while i < n and intervals[i][0] <= end:
            start = min(start, intervals[i][0])
            end = max(end, intervals[i][1])
            i += 1
        return [*before, [start, end], *intervals[i:]]
