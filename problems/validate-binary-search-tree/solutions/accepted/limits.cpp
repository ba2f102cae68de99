class Solution {
public:
    bool isValidBST(TreeNode* root) {
        return fits(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool fits(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        return low < node->val && node->val < high
            && fits(node->left, low, node->val)
            && fits(node->right, node->val, high);
    }
};
