class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode *previous = nullptr, *node = head;
        while (node) {
            ListNode* ahead = node->next;
            node->next = previous;
            previous = node;
            node = ahead;
        }
        return previous;
    }
};
