class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        parts = []
        for start, end in intervals:
            survivors = []
            for a, b in parts:
                if max(a, start) <= min(b, end):
                    start, end = min(a, start), max(b, end)
                else:
                    survivors.append([a, b])
            parts = [*survivors, [start, end]]
        return parts
