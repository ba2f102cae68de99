class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(m -> m[0]));
        PriorityQueue<Integer> freeAt = new PriorityQueue<>();
        for (int[] meeting : intervals) {
            if (!freeAt.isEmpty() && freeAt.peek() <= meeting[0]) {
                freeAt.poll();
            }
            freeAt.add(meeting[1]);
        }
        return freeAt.size();
    }
}
