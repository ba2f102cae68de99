class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> tails;
        for (int value : nums) {
            auto at =
                lower_bound(tails.begin(), tails.end(), value);
            if (at == tails.end()) tails.push_back(value);
            else *at = value;
        }
        return tails.size();
    }
};
