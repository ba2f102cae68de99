#include <array>
#include <queue>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

public:
    int minKnightMoves(
        int width, int height,
        vector<int>& start, vector<int>& target,
        vector<vector<int>>& blocked
    ) {
        // A blocked square is one that we never enter,
        // just like a square that we have already seen.
        vector seen(width + 1, vector<bool>(height + 1));
        for (auto& s : blocked) seen[s[0]][s[1]] = true;
        seen[start[0]][start[1]] = true;

        queue<array<int, 3>> todo;
        todo.push({start[0], start[1], 0});
        while (!todo.empty()) {
            auto [x, y, steps] = todo.front();
            todo.pop();
            if (x == target[0] && y == target[1]) {
                return steps;
            }
            for (auto [dx, dy] : MOVES) {
                int a = x + dx, b = y + dy;
                if (a < 1 || a > width) continue;
                if (b < 1 || b > height) continue;
                if (seen[a][b]) continue;
                seen[a][b] = true;
                todo.push({a, b, steps + 1});
            }
        }
        return -1;
    }
};
