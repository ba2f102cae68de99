def merge(a, b):
    front = tail = ListNode()
    while a and b:
        if a.val <= b.val:
            tail.next, a = a, a.next
        else:
            tail.next, b = b, b.next
        tail = tail.next
    tail.next = a or b
    return front.next


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        merged = None
        for head in lists:
            merged = merge(merged, head)
        return merged
