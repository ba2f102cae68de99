class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        if (n == 1) return nums[0];
        return Math.max(row(nums, 0, n - 1), row(nums, 1, n));
    }

    private int row(int[] nums, int start, int stop) {
        int older = 0, best = 0;
        for (int i = start; i < stop; i++) {
            int robbed = older + nums[i];
            older = best;
            best = Math.max(best, robbed);
        }
        return best;
    }
}
