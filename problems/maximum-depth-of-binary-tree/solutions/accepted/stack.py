class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        deepest = 0
        stack = [(root, 1)]
        while stack:
            node, level = stack.pop()
            if node is not None:
                deepest = max(deepest, level)
                stack.append((node.right, level + 1))
                stack.append((node.left, level + 1))
        return deepest
