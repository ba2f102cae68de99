#include <algorithm>
#include <queue>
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

        vector<int> moves(last + 1, -1); // -1 is unseen.
        moves[1] = 0;
        queue<int> todo;
        todo.push(1);
        while (!todo.empty()) {
            int at = todo.front();
            todo.pop();
            if (at == last) return moves[at];
            int far = min(at + 6, last);
            for (int land = at + 1; land <= far; land++) {
                int to = end[land];
                if (moves[to] == -1) {
                    moves[to] = moves[at] + 1;
                    todo.push(to);
                }
            }
        }
        return -1;
    }
};
