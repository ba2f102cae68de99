#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int STEPS[8][2] = {
        {0, 1}, {1, 1}, {1, 0}, {1, -1},
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    };

public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] || grid[n - 1][n - 1]) return -1;

        grid[0][0] = 1; // A seen cell becomes a wall.
        vector<pair<int, int>> ring = {{0, 0}};
        for (int length = 1; !ring.empty(); length++) {
            vector<pair<int, int>> following;
            for (auto [r, c] : ring) {
                if (r == n - 1 && c == n - 1) return length;
                for (auto [dr, dc] : STEPS) {
                    int a = r + dr, b = c + dc;
                    if (a < 0 || a >= n) continue;
                    if (b < 0 || b >= n) continue;
                    if (!grid[a][b]) {
                        grid[a][b] = 1;
                        following.push_back({a, b});
                    }
                }
            }
            ring.swap(following);
        }
        return -1;
    }
};
