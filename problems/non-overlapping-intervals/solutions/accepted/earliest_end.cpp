class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end(),
             [](const auto& a, const auto& b) { return a[1] < b[1]; });
        int removed = 0, lastEnd = INT_MIN;
        for (const auto& next : intervals) {
            if (next[0] >= lastEnd) lastEnd = next[1];
            else removed++;
        }
        return removed;
    }
};
