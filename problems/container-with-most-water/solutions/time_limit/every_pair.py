class Solution:
    def maxArea(self, height: list[int]) -> int:
        best = 0
        for right in range(len(height)):
            for left in range(right):
                depth = min(height[left], height[right])
                best = max(best, depth * (right - left))
        return best
