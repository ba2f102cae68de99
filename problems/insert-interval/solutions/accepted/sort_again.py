class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        tidy = []
        for start, end in sorted([*intervals, newInterval]):
            if tidy and start <= tidy[-1][1]:
                tidy[-1][1] = max(tidy[-1][1], end)
            else:
                tidy.append([start, end])
        return tidy
