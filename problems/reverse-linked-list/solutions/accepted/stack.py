class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        stack = []
        while head is not None:
            stack.append(head)
            head = head.next
        front = tail = ListNode()
        while stack:
            tail.next = stack.pop()
            tail = tail.next
        tail.next = None
        return front.next
