class Solution {
    public int minKnightMoves(int x, int y) {
        // 64 bits, since moves + sum can overflow.
        long far = Math.max(Math.abs(x), Math.abs(y));
        long near = Math.min(Math.abs(x), Math.abs(y));
        if (far == 1 && near == 0) return 3;
        if (far == 2 && near == 2) return 4;

        // far / 2 and sum / 3, rounded up.
        long sum = far + near;
        long moves = Math.max((far + 1) / 2, (sum + 2) / 3);
        // One more if that ends on the wrong colour.
        return (int) (moves + (moves + sum) % 2);
    }
}
