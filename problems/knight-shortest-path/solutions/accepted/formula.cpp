#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
    static constexpr int N = 1000;

    static bool isCorner(int x, int y) {
        return (x == 1 || x == N) && (y == 1 || y == N);
    }

public:
    int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        int dx = abs(startX - targetX);
        int dy = abs(startY - targetY);

        // The one case where the edges cost moves.
        bool atCorner = isCorner(startX, startY)
            || isCorner(targetX, targetY);
        if (dx == 1 && dy == 1 && atCorner) return 4;

        // Too close to turn around in time.
        if (dx + dy == 1) return 3;
        if (dx == 2 && dy == 2) return 4;

        // Both bounds, rounded up.
        int oneAxis = (max(dx, dy) + 1) / 2;
        int bothAxes = (dx + dy + 2) / 3;
        int steps = max(oneAxis, bothAxes);
        // One more if that ends on the wrong colour.
        return steps + (steps + dx + dy) % 2;
    }
};
