class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        twins, stack = {node: Node(node.val)}, [node]
        while stack:
            for other in stack.pop().neighbors:
                if other not in twins:
                    twins[other] = Node(other.val)
                    stack.append(other)

        for old, new in twins.items():
            new.neighbors = [twins[n] for n in old.neighbors]
        return twins[node]
