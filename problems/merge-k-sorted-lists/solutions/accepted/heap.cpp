class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto later = [](ListNode* a, ListNode* b) {
            return a->val > b->val;
        };
        priority_queue<ListNode*, vector<ListNode*>,
                       decltype(later)> heap(later);
        for (ListNode* head : lists) {
            if (head) heap.push(head);
        }
        ListNode front;
        ListNode* tail = &front;
        while (!heap.empty()) {
            tail->next = heap.top();
            heap.pop();
            tail = tail->next;
            if (tail->next) heap.push(tail->next);
        }
        return front.next;
    }
};
