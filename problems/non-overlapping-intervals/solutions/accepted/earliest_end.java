class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(p -> p[1]));
        int removed = 0, lastEnd = Integer.MIN_VALUE;
        for (int[] next : intervals) {
            if (next[0] >= lastEnd) lastEnd = next[1];
            else removed++;
        }
        return removed;
    }
}
