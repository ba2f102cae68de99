def written(tree):
    pieces, stack = [], [tree]
    while stack:
        node = stack.pop()
        if node is None:
            pieces.append(",#")
        else:
            pieces.append(f",{node.val}")
            stack += node.right, node.left
    return "".join(pieces)


class Solution:
    def isSubtree(self, root: TreeNode, subRoot: TreeNode) -> bool:
        return written(subRoot) in written(root)
