class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        int low = min(p->val, q->val);
        int high = max(p->val, q->val);
        TreeNode* node = root;
        while (high < node->val || low > node->val) {
            node = high < node->val ? node->left : node->right;
        }
        return node;
    }
};
