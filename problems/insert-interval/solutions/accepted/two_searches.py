from bisect import bisect_left, bisect_right


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        # The touched run is intervals[i:j].
        i = bisect_left(intervals, start, key=lambda p: p[1])
        j = bisect_right(intervals, end, key=lambda p: p[0])
        if i < j:
            start = min(start, intervals[i][0])
            end = max(end, intervals[j - 1][1])
        return [*intervals[:i], [start, end], *intervals[j:]]
