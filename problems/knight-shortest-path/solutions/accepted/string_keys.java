// Right, but slow: plain BFS that builds a string for every square that it looks at.
import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    public int minKnightMoves(
        int startX, int startY, int targetX, int targetY
    ) {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {startX, startY, 0});
        Set<String> seen = new HashSet<>();
        seen.add(startX + "," + startY);
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (at[0] == targetX && at[1] == targetY) return at[2];
            for (int[] move : MOVES) {
                int a = at[0] + move[0], b = at[1] + move[1];
                if (a < 1 || a > 1000 || b < 1 || b > 1000) continue;
                if (seen.add(a + "," + b)) queue.add(new int[] {a, b, at[2] + 1});
            }
        }
        return -1;
    }
}
