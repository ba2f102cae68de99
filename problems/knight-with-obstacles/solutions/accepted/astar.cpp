#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    static int estimate(int x, int y, vector<int>& target) {
        int dx = abs(x - target[0]), dy = abs(y - target[1]);
        return max((max(dx, dy) + 1) / 2, (dx + dy + 2) / 3);
    }

public:
    int minKnightMoves(
        int width, int height,
        vector<int>& start, vector<int>& target,
        vector<vector<int>>& blocked
    ) {
        vector best(width + 1, vector(height + 1, INT_MAX));
        // No path improves on -1, so none enters these.
        for (auto& s : blocked) best[s[0]][s[1]] = -1;
        best[start[0]][start[1]] = 0;

        // A max-heap of {-total, steps, x, y}: the least
        // total comes first, and a tie goes to the deeper.
        priority_queue<array<int, 4>> heap;
        heap.push({0, 0, start[0], start[1]});
        while (!heap.empty()) {
            auto [negated, steps, x, y] = heap.top();
            heap.pop();
            if (x == target[0] && y == target[1]) {
                return steps;
            }
            if (steps > best[x][y]) continue;
            for (auto [dx, dy] : MOVES) {
                int a = x + dx, b = y + dy;
                if (a < 1 || a > width) continue;
                if (b < 1 || b > height) continue;
                if (steps + 1 >= best[a][b]) continue;
                best[a][b] = steps + 1;
                int total = steps + 1 + estimate(a, b, target);
                heap.push({-total, steps + 1, a, b});
            }
        }
        return -1;
    }
};
