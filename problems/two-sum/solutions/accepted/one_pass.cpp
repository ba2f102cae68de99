class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> seen;
        for (int i = 0; i < int(nums.size()); i++) {
            auto at = seen.find(target - nums[i]);
            if (at != seen.end()) return {at->second, i};
            seen[nums[i]] = i;
        }
        return {};
    }
};
