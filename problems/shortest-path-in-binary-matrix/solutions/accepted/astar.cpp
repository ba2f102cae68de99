#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <queue>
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

        vector best(n, vector<int>(n, INT_MAX));
        best[0][0] = 1;
        // {length + estimate, estimate, row, column}
        using Visit = array<int, 4>;
        priority_queue<Visit, vector<Visit>, greater<>> heap;
        heap.push({n, n - 1, 0, 0});
        while (!heap.empty()) {
            auto [total, left, r, c] = heap.top();
            heap.pop();
            int length = total - left;
            // Skip it if a shorter way was found since.
            if (length > best[r][c]) continue;
            if (r == n - 1 && c == n - 1) return length;
            for (auto [dr, dc] : STEPS) {
                int a = r + dr, b = c + dc;
                if (a < 0 || a >= n) continue;
                if (b < 0 || b >= n) continue;
                if (grid[a][b]) continue;
                if (best[a][b] <= length + 1) continue;
                best[a][b] = length + 1;
                int rest = max(n - 1 - a, n - 1 - b);
                heap.push({length + 1 + rest, rest, a, b});
            }
        }
        return -1;
    }
};
