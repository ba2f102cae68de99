def nodes_of(tree):
    nodes = [tree] if tree else []
    for node in nodes:  # Grows as it is read.
        if node.left:
            nodes.append(node.left)
        if node.right:
            nodes.append(node.right)
    return nodes


class Solution:
    def isValidBST(self, root: TreeNode) -> bool:
        for node in nodes_of(root):
            for below in nodes_of(node.left):
                if below.val >= node.val:
                    return False
            for below in nodes_of(node.right):
                if below.val <= node.val:
                    return False
        return True
