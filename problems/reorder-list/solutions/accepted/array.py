class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        left, right = 0, len(nodes) - 1
        while left < right:
            nodes[left].next = nodes[right]
            left += 1
            nodes[right].next = nodes[left]
            right -= 1
        nodes[left].next = None
