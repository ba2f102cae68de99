class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        spare = ListNode(0, head)
        trail = lead = spare
        for _ in range(n):
            lead = lead.next
        while lead.next:
            trail, lead = trail.next, lead.next
        trail.next = trail.next.next
        return spare.next
