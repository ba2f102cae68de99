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
        while len(lists) > 1:
            merged = []
            for i in range(1, len(lists), 2):
                merged.append(merge(lists[i - 1], lists[i]))
            if len(lists) % 2:
                merged.append(lists[-1])
            lists = merged
        return lists[0] if lists else None
