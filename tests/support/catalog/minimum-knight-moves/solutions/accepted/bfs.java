import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    private static final int MARGIN = 2;

    private record Visit(int x, int y, int steps) {}

    public int minKnightMoves(int x, int y) {
        // Mirror images cost the same. Shift everything
        // by MARGIN, so that no index is negative.
        x = Math.abs(x) + MARGIN;
        y = Math.abs(y) + MARGIN;
        int size = Math.max(x, y) + MARGIN + 1;
        boolean[][] seen = new boolean[size][size];
        seen[MARGIN][MARGIN] = true;

        Queue<Visit> queue = new ArrayDeque<>();
        queue.add(new Visit(MARGIN, MARGIN, 0));
        while (!queue.isEmpty()) {
            Visit at = queue.remove();
            if (at.x == x && at.y == y) return at.steps;
            int steps = at.steps + 1;
            for (int[] move : MOVES) {
                int a = at.x + move[0];
                int b = at.y + move[1];
                if (a < 0 || a >= size) continue;
                if (b < 0 || b >= size) continue;
                if (!seen[a][b]) {
                    seen[a][b] = true;
                    queue.add(new Visit(a, b, steps));
                }
            }
        }
        return -1; // Never reached.
    }
}
