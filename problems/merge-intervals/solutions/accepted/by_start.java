class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(p -> p[0]));
        List<int[]> parts = new ArrayList<>();
        int[] open = null;
        for (int[] next : intervals) {
            if (open != null && next[0] <= open[1]) {
                open[1] = Math.max(open[1], next[1]);
            } else {
                open = next.clone();
                parts.add(open);
            }
        }
        return parts.toArray(new int[0][]);
    }
}
