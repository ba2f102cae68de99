class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> found = new ArrayList<>();
        for (int i = 0; i < nums.length; i++) {
            int a = nums[i];
            if (a > 0) break;
            if (i > 0 && a == nums[i - 1]) continue;
            int left = i + 1, right = nums.length - 1;
            while (left < right) {
                int b = nums[left], c = nums[right];
                if (a + b + c < 0) {
                    left++;
                } else if (a + b + c > 0) {
                    right--;
                } else {
                    found.add(List.of(a, b, c));
                    while (left < right && nums[left] == b)
                        left++;
                }
            }
        }
        return found;
    }
}
