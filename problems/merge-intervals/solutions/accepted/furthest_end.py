class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        last_start = max(start for start, _ in intervals)
        furthest = [-1] * (last_start + 1)
        for start, end in intervals:
            furthest[start] = max(furthest[start], end)
        parts = []
        for start, end in enumerate(furthest):
            if parts and start <= parts[-1][1]:
                parts[-1][1] = max(parts[-1][1], end)
            elif end != -1:
                parts.append([start, end])
        return parts
