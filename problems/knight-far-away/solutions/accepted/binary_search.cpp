#include <algorithm>
#include <cstdlib>
using namespace std;

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // 64 bits, since 3 * n can overflow.
        long long far = max(abs(x), abs(y));
        long long near = min(abs(x), abs(y));
        if (far == 1 && near == 0) return 3;
        if (far == 2 && near == 2) return 4;

        // Only 2k + odd moves end on the right colour.
        long long odd = (far + near) % 2;
        long long low = 0, high = far;
        while (low < high) {
            long long k = (low + high) / 2;
            long long n = 2 * k + odd;
            if (2 * n >= far && 3 * n >= far + near) {
                high = k;
            } else {
                low = k + 1;
            }
        }
        return (int) (2 * low + odd);
    }
};
