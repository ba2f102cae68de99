#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    static constexpr int NEAR = 6;

public:
    int minKnightMoves(int x, int y) {
        x = abs(x);
        y = abs(y);
        if (x < y) return minKnightMoves(y, x);

        // By (2, 1), to the axis or the diagonal.
        int room = max(0, x - NEAR);
        int moves = min(min(y, x - y), room / 2);
        x -= 2 * moves;
        y -= moves;

        // Then along long it, two moves at a time.
        room = max(0, x - NEAR);
        if (y == 0) {
            moves += room / 4 * 2;
            x -= room / 4 * 4;
        } else if (x == y) {
            moves += room / 3 * 2;
            x = y = x - room / 3 * 3;
        }
        return moves + search(x, y);
    }

    int search(int x, int y) {
        vector<pair<int, int>> ring{{0, 0}};
        set<pair<int, int>> seen{{0, 0}};
        int moves = 0;
        while (!seen.count({x, y})) {
            vector<pair<int, int>> following;
            for (auto [a, b] : ring) {
                for (auto [da, db] : MOVES) {
                    pair<int, int> to{a + da, b + db};
                    if (seen.insert(to).second) {
                        following.push_back(to);
                    }
                }
            }
            ring = following;
            moves++;
        }
        return moves;
    }
};
