class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = new int[n], size = new int[n];
        for (int node = 0; node < n; node++) {
            parent[node] = node;
            size[node] = 1;
        }
        int count = n;
        for (int[] edge : edges) {
            int a = root(parent, edge[0]);
            int b = root(parent, edge[1]);
            if (a == b) continue;
            int big = size[a] < size[b] ? b : a;
            int small = big == a ? b : a;
            parent[small] = big;
            size[big] += size[small];
            count--;
        }
        return count;
    }

    private int root(int[] parent, int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
