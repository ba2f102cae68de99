class Solution {
    public int lengthOfLIS(int[] nums) {
        int[] tails = new int[nums.length];
        int size = 0;
        for (int value : nums) {
            int at = Arrays.binarySearch(tails, 0, size, value);
            // A miss gives -(where it belongs) - 1.
            if (at < 0) at = -at - 1;
            tails[at] = value;
            if (at == size) size++;
        }
        return size;
    }
}
