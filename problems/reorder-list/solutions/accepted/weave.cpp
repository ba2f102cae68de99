class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode *slow = head, *fast = head;
        while (fast->next && fast->next->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        ListNode* node = slow->next;
        slow->next = nullptr;

        ListNode* back = nullptr;
        while (node) {
            ListNode* ahead = node->next;
            node->next = back;
            back = node;
            node = ahead;
        }

        ListNode* front = head;
        while (back) {
            ListNode* nextFront = front->next;
            ListNode* nextBack = back->next;
            front->next = back;
            back->next = nextFront;
            front = nextFront;
            back = nextBack;
        }
    }
};
