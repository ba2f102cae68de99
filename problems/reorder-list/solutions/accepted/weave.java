class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast.next != null && fast.next.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        ListNode node = slow.next;
        slow.next = null;

        ListNode back = null;
        while (node != null) {
            ListNode ahead = node.next;
            node.next = back;
            back = node;
            node = ahead;
        }

        ListNode front = head;
        while (back != null) {
            ListNode nextFront = front.next;
            ListNode nextBack = back.next;
            front.next = back;
            back.next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
}
