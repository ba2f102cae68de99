import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    public int minKnightMoves(
        int width, int height,
        int[] start, int[] target, int[][] blocked
    ) {
        // A blocked square is one that we never enter,
        // just like a square that we have already seen.
        var seen = new boolean[width + 1][height + 1];
        for (int[] s : blocked) seen[s[0]][s[1]] = true;
        seen[start[0]][start[1]] = true;

        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start[0], start[1], 0});
        while (!queue.isEmpty()) {
            int[] next = queue.remove();
            int x = next[0], y = next[1], steps = next[2];
            if (x == target[0] && y == target[1]) {
                return steps;
            }
            for (int[] move : MOVES) {
                int a = x + move[0], b = y + move[1];
                if (a < 1 || a > width) continue;
                if (b < 1 || b > height) continue;
                if (seen[a][b]) continue;
                seen[a][b] = true;
                queue.add(new int[] {a, b, steps + 1});
            }
        }
        return -1;
    }
}
