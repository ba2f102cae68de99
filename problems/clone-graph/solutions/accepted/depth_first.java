class Solution {
    private final Map<Node, Node> twins = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null) return null;
        if (twins.containsKey(node)) return twins.get(node);
        Node twin = new Node(node.val);
        twins.put(node, twin);
        for (Node other : node.neighbors) {
            twin.neighbors.add(cloneGraph(other));
        }
        return twin;
    }
}
