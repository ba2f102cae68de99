class Solution:
    def kthSmallest(self, root: TreeNode, k: int) -> int:
        values, stack = [], [root]
        while stack:
            node = stack.pop()
            if node is not None:
                values.append(node.val)
                stack += node.left, node.right
        return sorted(values)[k - 1]
