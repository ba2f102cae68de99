class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if p is None or q is None:
            return p is q
        return (
            p.val == q.val
            # Left goes with left, and right with right.
            and self.isSameTree(p.left, q.left)
            and self.isSameTree(p.right, q.right)
        )
