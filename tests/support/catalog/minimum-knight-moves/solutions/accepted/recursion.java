class Solution {
    // memo[x][y] is 0 until (x, y) is solved.
    private int[][] memo;

    public int minKnightMoves(int x, int y) {
        x = Math.abs(x);
        y = Math.abs(y);
        // Mirroring can turn a 0 into a 2.
        memo = new int[x + 3][y + 3];
        return f(x, y);
    }

    private int f(int x, int y) {
        if (x + y == 0) return 0;
        // (1, 1), (2, 0) and (0, 2)
        if (x + y == 2) return 2;
        if (memo[x][y] == 0) {
            memo[x][y] = 1 + Math.min(
                f(Math.abs(x - 1), Math.abs(y - 2)),
                f(Math.abs(x - 2), Math.abs(y - 1)));
        }
        return memo[x][y];
    }
}
