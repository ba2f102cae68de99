class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        def visit(node):
            if node is None:
                return 0, None
            after, rest = visit(node.next)
            node.next = rest
            number = after + 1
            return number, (rest if number == n else node)

        return visit(head)[1]
