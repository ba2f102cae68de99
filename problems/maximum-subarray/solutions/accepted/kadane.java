class Solution {
    public int maxSubArray(int[] nums) {
        int ending = 0, best = nums[0];
        for (int value : nums) {
            ending = Math.max(ending, 0) + value;
            best = Math.max(best, ending);
        }
        return best;
    }
}
