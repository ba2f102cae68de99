class Solution:
    def maxArea(self, height: list[int]) -> int:
        n = len(height)
        order = sorted(range(n), key=lambda i: -height[i])
        first = last = order[0]
        best = 0
        for i in order:
            first, last = min(first, i), max(last, i)
            width = max(i - first, last - i)
            best = max(best, height[i] * width)
        return best
