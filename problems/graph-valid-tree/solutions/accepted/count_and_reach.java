class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) return false;
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            neighbours.add(new ArrayList<>());
        }
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }

        Set<Integer> seen = new HashSet<>(List.of(0));
        Deque<Integer> stack = new ArrayDeque<>(seen);
        while (!stack.isEmpty()) {
            for (int other : neighbours.get(stack.pop())) {
                if (seen.add(other)) stack.push(other);
            }
        }
        return seen.size() == n;
    }
}
