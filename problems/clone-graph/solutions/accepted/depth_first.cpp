class Solution {
    unordered_map<Node*, Node*> twins;

public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (twins.count(node)) return twins[node];
        Node* twin = twins[node] = new Node(node->val);
        for (Node* other : node->neighbors) {
            twin->neighbors.push_back(cloneGraph(other));
        }
        return twin;
    }
};
