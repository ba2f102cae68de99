class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode:
        root = TreeNode(preorder[0])
        stack = [root]
        read = 0
        for value in preorder[1:]:
            node, closed = TreeNode(value), None
            while stack and stack[-1].val == inorder[read]:
                closed = stack.pop()
                read += 1
            if closed:
                closed.right = node
            else:
                stack[-1].left = node
            stack.append(node)
        return root
