class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        best = 0
        while left < right:
            depth = min(height[left], height[right])
            best = max(best, depth * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return best
