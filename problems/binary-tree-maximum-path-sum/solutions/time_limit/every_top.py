def arm(node):
    if node is None:
        return 0
    below = max(arm(node.left), arm(node.right), 0)
    return node.val + below


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        best = root.val
        stack = [root]
        while stack:
            top = stack.pop()
            left = max(arm(top.left), 0)
            right = max(arm(top.right), 0)
            best = max(best, top.val + left + right)
            stack += filter(None, (top.left, top.right))
        return best
