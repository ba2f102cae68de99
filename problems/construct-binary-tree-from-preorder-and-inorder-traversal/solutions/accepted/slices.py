class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode:
        def build(pre, ino):
            if not pre:
                return None
            node = TreeNode(pre[0])
            size = ino.index(node.val)
            node.left = build(pre[1 : size + 1], ino[:size])
            node.right = build(pre[size + 1 :], ino[size + 1 :])
            return node

        return build(preorder, inorder)
