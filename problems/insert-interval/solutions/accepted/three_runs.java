class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int start = newInterval[0], end = newInterval[1];
        int i = 0, n = intervals.length;
        List<int[]> tidy = new ArrayList<>();
        while (i < n && intervals[i][1] < start) {
            tidy.add(intervals[i++]);
        }
        for (; i < n && intervals[i][0] <= end; i++) {
            start = Math.min(start, intervals[i][0]);
            end = Math.max(end, intervals[i][1]);
        }
        tidy.add(new int[] {start, end});
        while (i < n) tidy.add(intervals[i++]);
        return tidy.toArray(new int[0][]);
    }
}
