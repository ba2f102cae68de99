"""Right, but slow on a long path: it joins strings at every level, and shifts a list."""


class Codec:
    def serialize(self, root):
        if not root:
            return "#"
        return f"{root.val},{self.serialize(root.left)},{self.serialize(root.right)}"

    def deserialize(self, data):
        def read(pieces):
            piece = pieces.pop(0)
            return None if piece == "#" else TreeNode(int(piece), read(pieces), read(pieces))

        return read(data.split(","))
