import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        // end[s] is where a roll that lands on s ends up.
        int n = board.length, last = n * n;
        int[] end = new int[last + 1];
        int s = 1;
        for (int below = 0; below < n; below++) {
            for (int i = 0; i < n; i++, s++) {
                int col = below % 2 == 0 ? i : n - 1 - i;
                int to = board[n - 1 - below][col];
                end[s] = to == -1 ? s : to;
            }
        }

        int never = last; // More than any best game takes.
        int[] best = new int[last + 1];
        Arrays.fill(best, never);
        best[1] = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int at = 1; at < last; at++) {
                int far = Math.min(at + 6, last);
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
}
