// Right, but slow: unbounded, and it builds a string for every square that it looks at.
import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    public int minKnightMoves(int x, int y) {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0, 0});
        Set<String> seen = new HashSet<>();
        seen.add("0,0");
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (at[0] == x && at[1] == y) return at[2];
            for (int[] move : MOVES) {
                int a = at[0] + move[0], b = at[1] + move[1];
                if (seen.add(a + "," + b)) queue.add(new int[] {a, b, at[2] + 1});
            }
        }
        return -1;
    }
}
