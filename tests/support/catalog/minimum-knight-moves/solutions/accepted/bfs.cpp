#include <algorithm>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    static constexpr int MARGIN = 2;

    struct Visit { int x, y, steps; };

public:
    int minKnightMoves(int x, int y) {
        // Mirror images cost the same. Shift everything
        // by MARGIN, so that no index is negative.
        x = abs(x) + MARGIN;
        y = abs(y) + MARGIN;
        int size = max(x, y) + MARGIN + 1;
        vector seen(size, vector<bool>(size));
        seen[MARGIN][MARGIN] = true;

        queue<Visit> todo;
        todo.push({MARGIN, MARGIN, 0});
        while (!todo.empty()) {
            Visit at = todo.front();
            todo.pop();
            if (at.x == x && at.y == y) return at.steps;
            for (auto [dx, dy] : MOVES) {
                int a = at.x + dx, b = at.y + dy;
                if (a < 0 || a >= size) continue;
                if (b < 0 || b >= size) continue;
                if (!seen[a][b]) {
                    seen[a][b] = true;
                    todo.push({a, b, at.steps + 1});
                }
            }
        }
        return -1; // Never reached.
    }
};
