from collections import deque


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        twins, queue = {node: Node(node.val)}, deque([node])
        while queue:
            old = queue.popleft()
            for other in old.neighbors:
                if other not in twins:
                    twins[other] = Node(other.val)
                    queue.append(other)
                twins[old].neighbors.append(twins[other])
        return twins[node]
