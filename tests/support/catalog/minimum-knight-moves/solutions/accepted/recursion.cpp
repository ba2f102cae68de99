#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
    // memo[x][y] is 0 until (x, y) is solved.
    vector<vector<int>> memo;

    int f(int x, int y) {
        if (x + y == 0) return 0;
        // (1, 1), (2, 0) and (0, 2)
        if (x + y == 2) return 2;
        if (memo[x][y] == 0) {
            memo[x][y] = 1 + min(
                f(abs(x - 1), abs(y - 2)),
                f(abs(x - 2), abs(y - 1)));
        }
        return memo[x][y];
    }

public:
    int minKnightMoves(int x, int y) {
        x = abs(x);
        y = abs(y);
        // Mirroring can turn a 0 into a 2.
        memo.assign(x + 3, vector<int>(y + 3));
        return f(x, y);
    }
};
