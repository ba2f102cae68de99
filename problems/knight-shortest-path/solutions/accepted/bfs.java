import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    private static final int N = 1000;

    public int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        // steps[x][y] is -1 until (x, y) is seen.
        int[][] steps = new int[N + 1][N + 1];
        for (int[] row : steps) Arrays.fill(row, -1);
        steps[startX][startY] = 0;

        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startX, startY});
        while (!queue.isEmpty()) {
            int[] square = queue.remove();
            int x = square[0], y = square[1];
            if (x == targetX && y == targetY) {
                return steps[x][y];
            }
            for (int[] move : MOVES) {
                int a = x + move[0], b = y + move[1];
                if (a < 1 || a > N) continue;
                if (b < 1 || b > N) continue;
                if (steps[a][b] < 0) {
                    steps[a][b] = steps[x][y] + 1;
                    queue.add(new int[] {a, b});
                }
            }
        }
        return -1; // Never reached.
    }
}
