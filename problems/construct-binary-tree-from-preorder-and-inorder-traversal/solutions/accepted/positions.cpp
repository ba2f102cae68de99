class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int count = inorder.size();
        next = 0;
        for (int i = 0; i < count; i++) {
            position[inorder[i]] = i;
        }
        return build(preorder, 0, count);
    }

private:
    unordered_map<int, int> position;
    int next;

    TreeNode* build(vector<int>& preorder, int start, int end) {
        if (start >= end) return nullptr;
        TreeNode* node = new TreeNode(preorder[next++]);
        int middle = position[node->val];
        node->left = build(preorder, start, middle);
        node->right = build(preorder, middle + 1, end);
        return node;
    }
};
