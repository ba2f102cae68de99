#include <queue>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    static constexpr int N = 1000;

public:
    int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        // steps[x][y] is -1 until (x, y) is seen.
        vector steps(N + 1, vector<int>(N + 1, -1));
        steps[startX][startY] = 0;

        queue<pair<int, int>> todo;
        todo.push({startX, startY});
        while (!todo.empty()) {
            auto [x, y] = todo.front();
            todo.pop();
            if (x == targetX && y == targetY) {
                return steps[x][y];
            }
            for (auto [dx, dy] : MOVES) {
                int a = x + dx, b = y + dy;
                if (a < 1 || a > N) continue;
                if (b < 1 || b > N) continue;
                if (steps[a][b] < 0) {
                    steps[a][b] = steps[x][y] + 1;
                    todo.push({a, b});
                }
            }
        }
        return -1; // Never reached.
    }
};
