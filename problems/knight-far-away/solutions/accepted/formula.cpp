#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // 64 bits, since moves + sum can overflow.
        long long far = max(abs(x), abs(y));
        long long near = min(abs(x), abs(y));
        if (far == 1 && near == 0) return 3;
        if (far == 2 && near == 2) return 4;

        // far / 2 and sum / 3, rounded up.
        long long sum = far + near;
        long long moves = max((far + 1) / 2, (sum + 2) / 3);
        // One more if that ends on the wrong colour.
        return (int) (moves + (moves + sum) % 2);
    }
};
