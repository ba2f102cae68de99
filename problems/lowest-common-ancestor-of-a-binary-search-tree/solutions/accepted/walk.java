class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        int low = Math.min(p.val, q.val);
        int high = Math.max(p.val, q.val);
        TreeNode node = root;
        while (high < node.val || low > node.val) {
            node = high < node.val ? node.left : node.right;
        }
        return node;
    }
}
