#include <algorithm>
#include <cstdlib>
#include <functional>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
    static constexpr int MOVES[8][2] = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    static constexpr int N = 1000;

    // (f, -g, x, y): in a tie, the deeper one wins.
    using Entry = tuple<int, int, int, int>;
    using MinHeap =
        priority_queue<Entry, vector<Entry>, greater<>>;

    static int estimate(int dx, int dy) {
        dx = abs(dx);
        dy = abs(dy);
        int oneAxis = (max(dx, dy) + 1) / 2;
        int bothAxes = (dx + dy + 2) / 3;
        int h = max(oneAxis, bothAxes);
        // One more if that ends on the wrong colour.
        return h + (h + dx + dy) % 2;
    }

    static int key(int x, int y) {
        return x * (N + 1) + y;
    }

public:
    int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        // The fewest moves found so far to each square.
        unordered_map<int, int> best;
        best[key(startX, startY)] = 0;
        MinHeap heap;
        heap.push({0, 0, startX, startY});
        while (!heap.empty()) {
            auto [_, minusG, x, y] = heap.top();
            heap.pop();
            int g = -minusG;
            if (x == targetX && y == targetY) return g;
            // Skip it if a shorter way came later.
            if (g > best[key(x, y)]) continue;
            for (auto [dx, dy] : MOVES) {
                int a = x + dx, b = y + dy;
                if (a < 1 || a > N) continue;
                if (b < 1 || b > N) continue;
                int k = key(a, b);
                if (!best.count(k) || g + 1 < best[k]) {
                    best[k] = g + 1;
                    int f = g + 1 + estimate(
                        a - targetX, b - targetY);
                    heap.push({f, -(g + 1), a, b});
                }
            }
        }
        return -1; // Never reached.
    }
};
