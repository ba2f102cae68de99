from collections import deque


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        pieces, waiting = [], deque([root])
        while waiting:
            node = waiting.popleft()
            if node is None:
                pieces.append("#")
            else:
                pieces.append(str(node.val))
                waiting += node.left, node.right
        return ",".join(pieces)

    def deserialize(self, data: str) -> TreeNode | None:
        pieces, waiting = iter(data.split(",")), deque()

        def read():
            piece = next(pieces)
            if piece == "#":
                return None
            waiting.append(TreeNode(int(piece)))
            return waiting[-1]

        root = read()
        while waiting:
            node = waiting.popleft()
            node.left = read()
            node.right = read()
        return root
