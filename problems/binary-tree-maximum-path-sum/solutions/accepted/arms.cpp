class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val;
        arm(root, best);
        return best;
    }

private:
    int arm(TreeNode* node, int& best) {
        if (!node) return 0;
        int left = max(arm(node->left, best), 0);
        int right = max(arm(node->right, best), 0);
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
