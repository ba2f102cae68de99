import java.util.*;

class Solution {
    private static final int[][] MOVES = {
        {1, 2}, {2, 1}, {2, -1}, {1, -2},
        {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
    };
    private static final int NEAR = 6;

    private record Square(int x, int y) {}

    public int minKnightMoves(int x, int y) {
        x = Math.abs(x);
        y = Math.abs(y);
        if (x < y) return minKnightMoves(y, x);

        // By (2, 1), to the axis or the diagonal.
        int room = Math.max(0, x - NEAR);
        int moves = Math.min(Math.min(y, x - y), room / 2);
        x -= 2 * moves;
        y -= moves;

        // Then along it, two moves at a time.
        room = Math.max(0, x - NEAR);
        if (y == 0) {
            moves += room / 4 * 2;
            x -= room / 4 * 4;
        } else if (x == y) {
            moves += room / 3 * 2;
            x = y = x - room / 3 * 3;
        }
        return moves + search(x, y);
    }

    private int search(int x, int y) {
        List<Square> ring = List.of(new Square(0, 0));
        Set<Square> seen = new HashSet<>(ring);
        int moves = 0;
        while (!seen.contains(new Square(x, y))) {
            List<Square> following = new ArrayList<>();
            for (Square at : ring) {
                for (int[] move : MOVES) {
                    Square to = new Square(
                        at.x + move[0], at.y + move[1]);
                    if (seen.add(to)) following.add(to);
                }
            }
            ring = following;
            moves++;
        }
        return moves;
    }
}
