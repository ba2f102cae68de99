#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        // end[s] is where a roll that lands on s ends up.
        int n = board.size(), last = n * n;
        vector<int> end(last + 1);
        int s = 1;
        for (int below = 0; below < n; below++) {
            for (int i = 0; i < n; i++, s++) {
                int col = below % 2 == 0 ? i : n - 1 - i;
                int to = board[n - 1 - below][col];
                end[s] = to == -1 ? s : to;
            }
        }

        int never = last; // More than any best game takes.
        vector<int> best(last + 1, never);
        best[1] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int at = 1; at < last; at++) {
                int far = min(at + 6, last);
                for (s = at + 1; s <= far; s++) {
                    if (best[at] + 1 < best[end[s]]) {
                        best[end[s]] = best[at] + 1;
                        changed = true;
                    }
                }
            }
        }
        return best[last] == never ? -1 : best[last];
    }
};
