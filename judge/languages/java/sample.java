// What a waiting compiler practises on: a little of everything that solutions use.
class Solution {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    record Cell(int row, int column) {}

    public int walk(int rows, long most, List<String> words) {
        Map<String, Integer> seen = new HashMap<>();
        Set<Pair<Integer, Cell>> pairs = new HashSet<>();
        Deque<int[]> queue = new ArrayDeque<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        boolean[][] marked = new boolean[rows][rows];
        queue.offer(new int[] {0, 0});
        while (!queue.isEmpty() && most-- > 0) {
            int[] at = queue.poll();
            for (int[] step : STEPS) {
                int row = Math.abs(at[0] + step[0]), column = Math.max(at[1], step[1]) % rows;
                if (row >= rows || marked[row][column]) {
                    continue;
                }
                seen.merge(row + "," + column, 1, Integer::sum);
                pairs.add(new Pair<>(row, new Cell(row, column)));
                heap.add(at);
            }
        }
        for (int i = 0; i < words.size(); i++) {
            System.out.println(new StringBuilder(words.get(i)).reverse());
        }
        return rows > 1 ? Arrays.stream(STEPS[0]).sum() : (int) Math.ceil(rows / 2.0);
    }
}
