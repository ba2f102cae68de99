class Solution {
public:
    vector<vector<int>> merge(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        vector<vector<int>> parts;
        for (const auto& next : intervals) {
            if (!parts.empty() && next[0] <= parts.back()[1]) {
                parts.back()[1] = max(parts.back()[1], next[1]);
            } else {
                parts.push_back(next);
            }
        }
        return parts;
    }
};
