#include <utility>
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
        if (start == target) return 0;
        // 0 is unseen, 1 and 2 are the ends, 3 is blocked.
        vector owner(width + 1, vector<int>(height + 1));
        for (auto& s : blocked) owner[s[0]][s[1]] = 3;
        owner[start[0]][start[1]] = 1;
        owner[target[0]][target[1]] = 2;

        vector<pair<int, int>> ring, other;
        ring.push_back({start[0], start[1]});
        other.push_back({target[0], target[1]});
        int side = 1, steps = 0;
        while (!ring.empty() && !other.empty()) {
            if (ring.size() > other.size()) {
                swap(ring, other);
                side = 3 - side;
            }
            steps++;
            vector<pair<int, int>> grown;
            for (auto [x, y] : ring) {
                for (auto [dx, dy] : MOVES) {
                    int a = x + dx, b = y + dy;
                    if (a < 1 || a > width) continue;
                    if (b < 1 || b > height) continue;
                    if (owner[a][b] == 3 - side) return steps;
                    if (owner[a][b] != 0) continue;
                    owner[a][b] = side;
                    grown.push_back({a, b});
                }
            }
            ring = std::move(grown);
        }
        return -1; // One end is shut in.
    }
};
