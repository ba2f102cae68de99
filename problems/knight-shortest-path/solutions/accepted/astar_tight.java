import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    private static final int N = 1000;

    private record Entry(int f, int g, int x, int y) {}

    private static int estimate(int dx, int dy) {
        dx = Math.abs(dx);
        dy = Math.abs(dy);
        int oneAxis = (Math.max(dx, dy) + 1) / 2;
        int bothAxes = (dx + dy + 2) / 3;
        int h = Math.max(oneAxis, bothAxes);
        // One more if that ends on the wrong colour.
        return h + (h + dx + dy) % 2;
    }

    private static int key(int x, int y) {
        return x * (N + 1) + y;
    }

    public int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        // The fewest moves found so far to each square.
        Map<Integer, Integer> best = new HashMap<>();
        best.put(key(startX, startY), 0);
        // In a tie, the deeper entry wins.
        Queue<Entry> heap = new PriorityQueue<>(
            Comparator.comparingInt(Entry::f)
                .thenComparingInt(entry -> -entry.g));
        heap.add(new Entry(0, 0, startX, startY));
        while (!heap.isEmpty()) {
            Entry top = heap.remove();
            int g = top.g, x = top.x, y = top.y;
            if (x == targetX && y == targetY) return g;
            // Skip it if a shorter way came later.
            if (g > best.get(key(x, y))) continue;
            for (int[] move : MOVES) {
                int a = x + move[0], b = y + move[1];
                if (a < 1 || a > N) continue;
                if (b < 1 || b > N) continue;
                Integer old = best.get(key(a, b));
                if (old != null && old <= g + 1) continue;
                best.put(key(a, b), g + 1);
                int f = g + 1
                    + estimate(a - targetX, b - targetY);
                heap.add(new Entry(f, g + 1, a, b));
            }
        }
        return -1; // Never reached.
    }
}
