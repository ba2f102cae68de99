class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        previous, node = None, head
        while node is not None:
            ahead = node.next
            node.next = previous
            previous = node
            node = ahead
        return previous
