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

        grid[0][0] = 1; // A seen cell becomes a wall.
        List<Cell> ring = List.of(new Cell(0, 0));
        for (int length = 1; !ring.isEmpty(); length++) {
            List<Cell> following = new ArrayList<>();
            for (Cell at : ring) {
                if (at.r == n - 1 && at.c == n - 1)
                    return length;
                for (int[] step : STEPS) {
                    int a = at.r + step[0];
                    int b = at.c + step[1];
                    if (a < 0 || a >= n) continue;
                    if (b < 0 || b >= n) continue;
                    if (grid[a][b] == 0) {
                        grid[a][b] = 1;
                        following.add(new Cell(a, b));
                    }
                }
            }
            ring = following;
        }
        return -1;
    }
}
