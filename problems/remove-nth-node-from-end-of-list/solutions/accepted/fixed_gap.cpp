class Solution {
public:
    ListNode* removeNthFromEnd(ListNode* head, int n) {
        ListNode spare(0, head);
        ListNode *trail = &spare, *lead = &spare;
        for (int i = 0; i < n; i++) lead = lead->next;
        while (lead->next) {
            trail = trail->next;
            lead = lead->next;
        }
        trail->next = trail->next->next;
        return spare.next;
    }
};
