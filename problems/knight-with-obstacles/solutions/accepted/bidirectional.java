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
        if (Arrays.equals(start, target)) return 0;
        // 0 is unseen, 1 and 2 are the ends, 3 is blocked.
        int[][] owner = new int[width + 1][height + 1];
        for (int[] s : blocked) owner[s[0]][s[1]] = 3;
        owner[start[0]][start[1]] = 1;
        owner[target[0]][target[1]] = 2;

        List<int[]> ring = List.of(start);
        List<int[]> other = List.of(target);
        int side = 1, steps = 0;
        while (!ring.isEmpty() && !other.isEmpty()) {
            if (ring.size() > other.size()) {
                List<int[]> larger = ring;
                ring = other;
                other = larger;
                side = 3 - side;
            }
            steps++;
            List<int[]> grown = new ArrayList<>();
            for (int[] s : ring) {
                for (int[] m : MOVES) {
                    int a = s[0] + m[0], b = s[1] + m[1];
                    if (a < 1 || a > width) continue;
                    if (b < 1 || b > height) continue;
                    if (owner[a][b] == 3 - side) return steps;
                    if (owner[a][b] != 0) continue;
                    owner[a][b] = side;
                    grown.add(new int[] {a, b});
                }
            }
            ring = grown;
        }
        return -1; // One end is shut in.
    }
}
