import heapq


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heap = []
        for i, head in enumerate(lists):
            if head is not None:
                heap.append((head.val, i, head))
        heapq.heapify(heap)

        front = tail = ListNode()
        while heap:
            _, i, node = heapq.heappop(heap)
            tail.next = node
            tail = node
            after = node.next
            if after is not None:
                heapq.heappush(heap, (after.val, i, after))
        return front.next
