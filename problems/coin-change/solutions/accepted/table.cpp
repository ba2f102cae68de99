class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        int never = amount + 1;
        vector<int> fewest(amount + 1, never);
        fewest[0] = 0;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                int count = fewest[total - coin] + 1;
                fewest[total] = min(fewest[total], count);
            }
        }
        return fewest[amount] == never ? -1 : fewest[amount];
    }
};
