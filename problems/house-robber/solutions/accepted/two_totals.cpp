class Solution {
public:
    int rob(vector<int>& nums) {
        // The best hauls up to two houses back, and one.
        int older = 0, best = 0;
        for (int coins : nums) {
            int robbed = older + coins;
            older = best;
            best = max(best, robbed);
        }
        return best;
    }
};
