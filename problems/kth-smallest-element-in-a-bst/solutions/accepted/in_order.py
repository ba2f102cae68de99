class Solution:
    def kthSmallest(self, root: TreeNode, k: int) -> int:
        values = []

        def walk(node):
            if node is not None:
                walk(node.left)
                values.append(node.val)
                walk(node.right)

        walk(root)
        return values[k - 1]
