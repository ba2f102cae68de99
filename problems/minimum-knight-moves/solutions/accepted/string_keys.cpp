// Right, but slow: unbounded, and it builds a string for every square that it looks at.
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
    int minKnightMoves(int x, int y) {
        queue<Visit> todo;
        todo.push({0, 0, 0});
        unordered_set<string> seen{key(0, 0)};
        while (!todo.empty()) {
            Visit at = todo.front();
            todo.pop();
            if (at.x == x && at.y == y) return at.steps;
            for (auto [dx, dy] : MOVES) {
                int a = at.x + dx, b = at.y + dy;
                if (seen.insert(key(a, b)).second) todo.push({a, b, at.steps + 1});
            }
        }
        return -1;
    }
};
