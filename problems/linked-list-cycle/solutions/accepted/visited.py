class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen = set()
        node = head
        while node is not None:
            if node in seen:
                return True
            seen.add(node)
            node = node.next
        return False
