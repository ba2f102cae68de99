class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while fast.next and fast.next.next:
            slow, fast = slow.next, fast.next.next
        node = slow.next
        slow.next = None

        back = None
        while node:
            ahead = node.next
            node.next = back
            back, node = node, ahead

        front = head
        while back:
            next_front, next_back = front.next, back.next
            front.next = back
            back.next = next_front
            front, back = next_front, next_back
