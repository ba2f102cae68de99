class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        priority_queue<int, vector<int>, greater<int>> freeAt;
        for (const auto& meeting : intervals) {
            if (!freeAt.empty() && freeAt.top() <= meeting[0]) {
                freeAt.pop();
            }
            freeAt.push(meeting[1]);
        }
        return freeAt.size();
    }
};
