class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n), size(n, 1);
        iota(parent.begin(), parent.end(), 0);
        auto root = [&](int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        };

        int count = n;
        for (auto& edge : edges) {
            int big = root(edge[0]), small = root(edge[1]);
            if (big == small) continue;
            if (size[big] < size[small]) swap(big, small);
            parent[small] = big;
            size[big] += size[small];
            count--;
        }
        return count;
    }
};
