class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def write(node, items):
            if node is None:
                items.append(None)
            else:
                items.append(node.val)
                write(node.left, items)
                write(node.right, items)
            return items

        return write(p, []) == write(q, [])
