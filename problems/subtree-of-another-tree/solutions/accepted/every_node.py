def same(a, b):
    if a is None or b is None:
        return a is b
    if a.val != b.val:
        return False
    return same(a.left, b.left) and same(a.right, b.right)


class Solution:
    def isSubtree(self, root: TreeNode, subRoot: TreeNode) -> bool:
        def search(node):
            if node is None:
                return False
            if same(node, subRoot):
                return True
            return search(node.left) or search(node.right)

        return search(root)
