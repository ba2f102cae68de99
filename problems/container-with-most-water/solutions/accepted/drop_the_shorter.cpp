class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = int(height.size()) - 1;
        int best = 0;
        while (left < right) {
            int depth = min(height[left], height[right]);
            best = max(best, depth * (right - left));
            if (height[left] < height[right]) left++;
            else right--;
        }
        return best;
    }
};
