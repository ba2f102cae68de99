import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    private static int estimate(int x, int y, int[] target) {
        int dx = Math.abs(x - target[0]);
        int dy = Math.abs(y - target[1]);
        int far = Math.max(dx, dy);
        return Math.max((far + 1) / 2, (dx + dy + 2) / 3);
    }

    public int minKnightMoves(
        int width, int height,
        int[] start, int[] target, int[][] blocked
    ) {
        int[][] best = new int[width + 1][height + 1];
        for (int[] line : best) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }
        // No path improves on -1, so none enters these.
        for (int[] s : blocked) best[s[0]][s[1]] = -1;
        best[start[0]][start[1]] = 0;

        // {total, steps, x, y}; a tie goes to the deeper.
        Queue<int[]> heap = new PriorityQueue<>((p, q) ->
            p[0] != q[0] ? p[0] - q[0] : q[1] - p[1]);
        heap.add(new int[] {0, 0, start[0], start[1]});
        while (!heap.isEmpty()) {
            int[] next = heap.remove();
            int steps = next[1], x = next[2], y = next[3];
            if (x == target[0] && y == target[1]) {
                return steps;
            }
            if (steps > best[x][y]) continue;
            for (int[] move : MOVES) {
                int a = x + move[0], b = y + move[1];
                if (a < 1 || a > width) continue;
                if (b < 1 || b > height) continue;
                if (steps + 1 >= best[a][b]) continue;
                best[a][b] = steps + 1;
                int total = steps + 1 + estimate(a, b, target);
                heap.add(new int[] {total, steps + 1, a, b});
            }
        }
        return -1;
    }
}
