import java.util.*;

class Solution {
    private static final int[][] STEPS = {
        {0, 1}, {1, 1}, {1, 0}, {1, -1},
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    };

    private record Cell(int r, int c) {}

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1)
            return -1;

        // Cells on a best path to here; 0 means unseen.
        int[][] length = new int[n][n];
        length[0][0] = 1;
        Queue<Cell> queue = new ArrayDeque<>();
        queue.add(new Cell(0, 0));
        while (!queue.isEmpty()) {
            Cell at = queue.remove();
            int here = length[at.r][at.c];
            if (at.r == n - 1 && at.c == n - 1) return here;
            for (int[] step : STEPS) {
                int a = at.r + step[0], b = at.c + step[1];
                if (a < 0 || a >= n) continue;
                if (b < 0 || b >= n) continue;
                if (grid[a][b] == 0 && length[a][b] == 0) {
                    length[a][b] = here + 1;
                    queue.add(new Cell(a, b));
                }
            }
        }
        return -1;
    }
}
