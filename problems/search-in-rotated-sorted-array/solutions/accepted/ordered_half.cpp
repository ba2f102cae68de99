class Solution {
public:
    int search(vector<int>& nums, int target) {
        int left = 0, right = int(nums.size()) - 1;
        while (left <= right) {
            int middle = left + (right - left) / 2;
            int value = nums[middle];
            if (value == target) return middle;
            bool goLeft = nums[left] <= value
                ? nums[left] <= target && target < value
                : !(value < target && target <= nums[right]);
            if (goLeft) right = middle - 1;
            else left = middle + 1;
        }
        return -1;
    }
};
