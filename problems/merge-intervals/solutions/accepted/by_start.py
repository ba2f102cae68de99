class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        parts = []
        for start, end in sorted(intervals):
            if parts and start <= parts[-1][1]:
                parts[-1][1] = max(parts[-1][1], end)
            else:
                parts.append([start, end])
        return parts
