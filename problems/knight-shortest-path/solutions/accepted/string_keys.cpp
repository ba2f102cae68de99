// Right, but slow: plain BFS that builds a string for every square that it looks at.
#include <queue>
#include <string>
#include <unordered_set>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    struct Visit { int x, y, steps; };

    static string key(int x, int y) { return to_string(x) + "," + to_string(y); }

public:
    int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        queue<Visit> todo;
        todo.push({startX, startY, 0});
        unordered_set<string> seen{key(startX, startY)};
        while (!todo.empty()) {
            Visit at = todo.front();
            todo.pop();
            if (at.x == targetX && at.y == targetY) return at.steps;
            for (auto [dx, dy] : MOVES) {
                int a = at.x + dx, b = at.y + dy;
                if (a < 1 || a > 1000 || b < 1 || b > 1000) continue;
                if (seen.insert(key(a, b)).second) todo.push({a, b, at.steps + 1});
            }
        }
        return -1;
    }
};
