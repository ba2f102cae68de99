class Solution {
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> votes = new HashMap<>();
        for (int value : nums) {
            votes.merge(value, 1, Integer::sum);
        }
        List<List<Integer>> buckets = new ArrayList<>();
        for (int count = 0; count <= nums.length; count++) {
            buckets.add(new ArrayList<>());
        }
        for (int value : votes.keySet()) {
            buckets.get(votes.get(value)).add(value);
        }
        int[] winners = new int[k];
        int found = 0;
        for (int count = nums.length; found < k; count--) {
            for (int value : buckets.get(count)) {
                winners[found++] = value;
            }
        }
        return winners;
    }
}
