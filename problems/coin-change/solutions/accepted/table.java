class Solution {
    public int coinChange(int[] coins, int amount) {
        int never = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, never);
        fewest[0] = 0;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                int count = fewest[total - coin] + 1;
                fewest[total] = Math.min(fewest[total], count);
            }
        }
        return fewest[amount] == never ? -1 : fewest[amount];
    }
}
