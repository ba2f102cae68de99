from collections import deque


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        waiting = deque([root] if root else [])
        while waiting:
            node = waiting.popleft()
            node.left, node.right = node.right, node.left
            for child in (node.left, node.right):
                if child is not None:
                    waiting.append(child)
        return root
