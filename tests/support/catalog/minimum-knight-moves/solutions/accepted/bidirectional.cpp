#include <unordered_set>
#include <utility>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    // One number for each square. The search stays
    // within 1000 of the origin, so no two collide.
    static int key(int x, int y) { return x * 2001 + y; }

public:
    int minKnightMoves(int x, int y) {
        if (x == 0 && y == 0) return 0;

        // The newest ring around each end.
        unordered_set<int> near{key(0, 0)};
        unordered_set<int> far{key(x, y)};
        unordered_set<int> seen{key(0, 0), key(x, y)};
        for (int steps = 1;; steps++) {
            if (near.size() > far.size()) swap(near, far);
            unordered_set<int> ring;
            for (int at : near) {
                for (auto [dx, dy] : MOVES) {
                    // Keys add up as coordinates do.
                    int to = at + key(dx, dy);
                    if (far.count(to)) return steps;
                    bool isNew = seen.insert(to).second;
                    if (isNew) ring.insert(to);
                }
            }
            near = std::move(ring);
        }
    }
};
