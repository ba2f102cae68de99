class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        length, node = 0, head
        while node:
            length += 1
            node = node.next
        if n == length:
            return head.next
        before = head
        for _ in range(length - n - 1):
            before = before.next
        before.next = before.next.next
        return head
