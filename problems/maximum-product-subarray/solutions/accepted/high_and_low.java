class Solution {
    public int maxProduct(int[] nums) {
        int best = nums[0], high = 1, low = 1;
        for (int value : nums) {
            int a = high * value, b = low * value;
            high = Math.max(value, Math.max(a, b));
            low = Math.min(value, Math.min(a, b));
            best = Math.max(best, high);
        }
        return best;
    }
}
