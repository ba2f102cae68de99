class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        level = [root] if root else []
        while level:
            depth += 1
            below = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return depth
