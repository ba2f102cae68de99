class Solution {
    public int maxArea(int[] height) {
        int left = 0, right = height.length - 1;
        int best = 0;
        while (left < right) {
            int depth = Math.min(height[left], height[right]);
            best = Math.max(best, depth * (right - left));
            if (height[left] < height[right]) left++;
            else right--;
        }
        return best;
    }
}
