class Solution {
    private Map<Integer, Integer> position;
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        position = new HashMap<>();
        next = 0;
        for (int i = 0; i < inorder.length; i++) {
            position.put(inorder[i], i);
        }
        return build(preorder, 0, inorder.length);
    }

    private TreeNode build(int[] preorder, int start, int end) {
        if (start >= end) return null;
        TreeNode node = new TreeNode(preorder[next++]);
        int middle = position.get(node.val);
        node.left = build(preorder, start, middle);
        node.right = build(preorder, middle + 1, end);
        return node;
    }
}
