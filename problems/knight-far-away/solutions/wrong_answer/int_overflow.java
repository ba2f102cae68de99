class Solution {
    public int minKnightMoves(int x, int y) {
        int far = Math.max(Math.abs(x), Math.abs(y));
        int near = Math.min(Math.abs(x), Math.abs(y));
        if (far == 1 && near == 0) return 3;
        if (far == 2 && near == 2) return 4;

        int sum = far + near;
        int moves = Math.max((far + 1) / 2, (sum + 2) / 3);
        return moves + (moves + sum) % 2;
    }
}
