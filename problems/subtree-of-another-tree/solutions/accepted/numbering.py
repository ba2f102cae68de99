class Solution:
    def isSubtree(self, root: TreeNode, subRoot: TreeNode) -> bool:
        known = {}

        def numbered(tree):
            nodes = [tree]
            for node in nodes:  # Grows as it is read.
                nodes += filter(None, (node.left, node.right))
            number = {None: 0}
            for node in reversed(nodes):
                left = number[node.left]
                right = number[node.right]
                key = (node.val, left, right)
                if key not in known:
                    known[key] = len(known) + 1
                number[node] = known[key]
            return number

        wanted = numbered(subRoot)[subRoot]
        return wanted in numbered(root).values()
