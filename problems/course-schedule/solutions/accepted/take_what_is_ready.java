class Solution {
    public boolean canFinish(
            int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int c = 0; c < numCourses; c++) {
            unlocks.add(new ArrayList<>());
        }
        int[] waits = new int[numCourses];
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            waits[pair[0]]++;
        }

        List<Integer> taken = new ArrayList<>();
        for (int c = 0; c < numCourses; c++) {
            if (waits[c] == 0) taken.add(c);
        }
        for (int i = 0; i < taken.size(); i++) {
            for (int c : unlocks.get(taken.get(i))) {
                if (--waits[c] == 0) taken.add(c);
            }
        }
        return taken.size() == numCourses;
    }
}
