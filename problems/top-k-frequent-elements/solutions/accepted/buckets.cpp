class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> votes;
        for (int value : nums) votes[value]++;
        vector<vector<int>> buckets(nums.size() + 1);
        for (auto [value, count] : votes) {
            buckets[count].push_back(value);
        }
        vector<int> winners;
        while (int(winners.size()) < k) {
            for (int value : buckets.back()) {
                winners.push_back(value);
            }
            buckets.pop_back();
        }
        return winners;
    }
};
