#include <algorithm>
#include <cstdlib>
#include <utility>
using namespace std;

class Solution {
public:
    int minKnightMoves(int x, int y) {
        x = abs(x);
        y = abs(y);
        if (x < y) swap(x, y);

        // Too close to turn around in time.
        if (x == 1 && y == 0) return 3;
        if (x == 2 && y == 2) return 4;

        // x / 2 and (x + y) / 3, rounded up.
        int steps = max((x + 1) / 2, (x + y + 2) / 3);
        // One more if that ends on the wrong colour.
        return steps + (steps + x + y) % 2;
    }
};
