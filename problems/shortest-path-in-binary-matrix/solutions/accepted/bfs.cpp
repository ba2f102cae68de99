#include <queue>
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

        // Cells on a best path to here; 0 means unseen.
        vector length(n, vector<int>(n));
        length[0][0] = 1;
        queue<pair<int, int>> todo;
        todo.push({0, 0});
        while (!todo.empty()) {
            auto [r, c] = todo.front();
            todo.pop();
            int here = length[r][c];
            if (r == n - 1 && c == n - 1) return here;
            for (auto [dr, dc] : STEPS) {
                int a = r + dr, b = c + dc;
                if (a < 0 || a >= n) continue;
                if (b < 0 || b >= n) continue;
                if (!grid[a][b] && !length[a][b]) {
                    length[a][b] = here + 1;
                    todo.push({a, b});
                }
            }
        }
        return -1;
    }
};
