class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found;
        int n = nums.size();
        for (int i = 0; i < n; i++) {
            int a = nums[i];
            if (a > 0) break;
            if (i > 0 && a == nums[i - 1]) continue;
            int left = i + 1, right = n - 1;
            while (left < right) {
                int b = nums[left], c = nums[right];
                if (a + b + c < 0) {
                    left++;
                } else if (a + b + c > 0) {
                    right--;
                } else {
                    found.push_back({a, b, c});
                    while (left < right && nums[left] == b)
                        left++;
                }
            }
        }
        return found;
    }
};
