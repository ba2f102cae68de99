class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        if (int(edges.size()) != n - 1) return false;
        vector<vector<int>> neighbours(n);
        for (auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }

        vector<bool> seen(n);
        vector<int> reached{0};
        seen[0] = true;
        for (size_t i = 0; i < reached.size(); i++) {
            for (int other : neighbours[reached[i]]) {
                if (seen[other]) continue;
                seen[other] = true;
                reached.push_back(other);
            }
        }
        return int(reached.size()) == n;
    }
};
