class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        pieces = []

        def write(node):
            if node is None:
                pieces.append("#")
            else:
                pieces.append(str(node.val))
                write(node.left)
                write(node.right)

        write(root)
        return ",".join(pieces)

    def deserialize(self, data: str) -> TreeNode | None:
        pieces = iter(data.split(","))

        def read():
            piece = next(pieces)
            if piece == "#":
                return None
            node = TreeNode(int(piece))
            node.left = read()
            node.right = read()
            return node

        return read()
