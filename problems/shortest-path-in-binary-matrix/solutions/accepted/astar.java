import java.util.*;

class Solution {
    private static final int[][] STEPS = {
        {0, 1}, {1, 1}, {1, 0}, {1, -1},
        {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
    };

    private record Visit(int total, int left, int r, int c) {}

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1)
            return -1;

        int[][] best = new int[n][n];
        for (int[] row : best)
            Arrays.fill(row, Integer.MAX_VALUE);
        best[0][0] = 1;
        Queue<Visit> heap = new PriorityQueue<>(
            Comparator.comparingInt(Visit::total)
                .thenComparingInt(Visit::left));
        heap.add(new Visit(n, n - 1, 0, 0));
        while (!heap.isEmpty()) {
            Visit at = heap.remove();
            int length = at.total - at.left;
            // Skip it if a shorter way was found since.
            if (length > best[at.r][at.c]) continue;
            if (at.r == n - 1 && at.c == n - 1)
                return length;
            for (int[] step : STEPS) {
                int a = at.r + step[0], b = at.c + step[1];
                if (a < 0 || a >= n) continue;
                if (b < 0 || b >= n) continue;
                if (grid[a][b] == 1) continue;
                if (best[a][b] <= length + 1) continue;
                best[a][b] = length + 1;
                int left = Math.max(n - 1 - a, n - 1 - b);
                int total = length + 1 + left;
                heap.add(new Visit(total, left, a, b));
            }
        }
        return -1;
    }
}
