class Solution {
public:
    bool canFinish(int numCourses,
                   vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waits(numCourses);
        for (auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            waits[pair[0]]++;
        }

        vector<int> taken;
        for (int c = 0; c < numCourses; c++) {
            if (waits[c] == 0) taken.push_back(c);
        }
        for (size_t i = 0; i < taken.size(); i++) {
            for (int c : unlocks[taken[i]]) {
                if (--waits[c] == 0) taken.push_back(c);
            }
        }
        return int(taken.size()) == numCourses;
    }
};
