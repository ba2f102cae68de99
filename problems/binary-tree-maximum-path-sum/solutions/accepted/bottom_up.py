class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        nodes = [root]
        for node in nodes:  # Grows as it is read.
            nodes += filter(None, (node.left, node.right))

        best = root.val
        arm = {None: 0}
        for node in reversed(nodes):
            left = max(arm[node.left], 0)
            right = max(arm[node.right], 0)
            best = max(best, node.val + left + right)
            arm[node] = node.val + max(left, right)
        return best
