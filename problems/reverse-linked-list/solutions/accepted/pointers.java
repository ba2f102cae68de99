class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode previous = null, node = head;
        while (node != null) {
            ListNode ahead = node.next;
            node.next = previous;
            previous = node;
            node = ahead;
        }
        return previous;
    }
}
