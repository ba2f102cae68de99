import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };

    // One number for each square. The search stays
    // within 1000 of the origin, so no two collide.
    private static int key(int x, int y) {
        return x * 2001 + y;
    }

    public int minKnightMoves(int x, int y) {
        if (x == 0 && y == 0) return 0;

        // The newest ring around each end.
        Set<Integer> near = Set.of(key(0, 0));
        Set<Integer> far = Set.of(key(x, y));
        Set<Integer> seen = new HashSet<>(near);
        seen.addAll(far);
        for (int steps = 1; ; steps++) {
            if (near.size() > far.size()) {
                Set<Integer> larger = near;
                near = far;
                far = larger;
            }
            Set<Integer> ring = new HashSet<>();
            for (int at : near) {
                for (int[] move : MOVES) {
                    // Keys add up as coordinates do.
                    int to = at + key(move[0], move[1]);
                    if (far.contains(to)) return steps;
                    if (seen.add(to)) ring.add(to);
                }
            }
            near = ring;
        }
    }
}
