class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def way_to(goal):
            way = [root]
            while (node := way[-1]) is not goal:
                smaller = goal.val < node.val
                way.append(node.left if smaller else node.right)
            return way

        shared = root
        for a, b in zip(way_to(p), way_to(q), strict=False):
            if a is b:
                shared = a
        return shared
