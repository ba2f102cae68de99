class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals,
                               vector<int>& newInterval) {
        int start = newInterval[0], end = newInterval[1];
        int i = 0, n = intervals.size();
        vector<vector<int>> tidy;
        while (i < n && intervals[i][1] < start) {
            tidy.push_back(intervals[i++]);
        }
        for (; i < n && intervals[i][0] <= end; i++) {
            start = min(start, intervals[i][0]);
            end = max(end, intervals[i][1]);
        }
        tidy.push_back({start, end});
        while (i < n) tidy.push_back(intervals[i++]);
        return tidy;
    }
};
