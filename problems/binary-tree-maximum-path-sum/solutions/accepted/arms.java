class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        arm(root);
        return best;
    }

    private int arm(TreeNode node) {
        if (node == null) return 0;
        int left = Math.max(arm(node.left), 0);
        int right = Math.max(arm(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }
}
