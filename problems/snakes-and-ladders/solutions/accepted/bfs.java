import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        // end[s] is where a roll that lands on s ends up.
        int n = board.length, last = n * n;
        int[] end = new int[last + 1];
        int s = 1;
        for (int below = 0; below < n; below++) {
            for (int i = 0; i < n; i++, s++) {
                int col = below % 2 == 0 ? i : n - 1 - i;
                int to = board[n - 1 - below][col];
                end[s] = to == -1 ? s : to;
            }
        }

        int[] moves = new int[last + 1];
        Arrays.fill(moves, -1); // -1 means unseen.
        moves[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int at = queue.remove();
            if (at == last) return moves[at];
            int far = Math.min(at + 6, last);
            for (int land = at + 1; land <= far; land++) {
                int to = end[land];
                if (moves[to] == -1) {
                    moves[to] = moves[at] + 1;
                    queue.add(to);
                }
            }
        }
        return -1;
    }
}
