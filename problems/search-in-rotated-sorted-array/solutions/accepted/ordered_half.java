class Solution {
    public int search(int[] nums, int target) {
        int left = 0, right = nums.length - 1;
        while (left <= right) {
            int middle = left + (right - left) / 2;
            int value = nums[middle];
            if (value == target) return middle;
            boolean goLeft = nums[left] <= value
                ? nums[left] <= target && target < value
                : !(value < target && target <= nums[right]);
            if (goLeft) right = middle - 1;
            else left = middle + 1;
        }
        return -1;
    }
}
