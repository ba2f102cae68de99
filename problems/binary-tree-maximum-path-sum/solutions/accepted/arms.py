class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val

        def arm(node):
            nonlocal best
            if node is None:
                return 0
            left = max(arm(node.left), 0)
            right = max(arm(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        arm(root)
        return best
