class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        twins = {}

        def copy(old):
            if old in twins:
                return twins[old]
            new = twins[old] = Node(old.val)
            for other in old.neighbors:
                new.neighbors.append(copy(other))
            return new

        return copy(node) if node else None
