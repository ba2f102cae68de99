from math import inf


class Solution:
    def isValidBST(self, root: TreeNode) -> bool:
        def fits(node, low, high):
            if node is None:
                return True
            if not low < node.val < high:
                return False
            if not fits(node.left, low, node.val):
                return False
            return fits(node.right, node.val, high)

        return fits(root, -inf, inf)
