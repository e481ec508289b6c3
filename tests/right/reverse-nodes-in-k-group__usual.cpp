class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* groupPrev = &dummy;
        while (true) {
            ListNode* kth = groupPrev;
            for (int i = 0; i < k && kth; i++) kth = kth->next;
            if (!kth) break;
            ListNode* first = groupPrev->next;
            ListNode* prev = kth->next;
            ListNode* cur = first;
            for (int i = 0; i < k; i++) {
                ListNode* next = cur->next;
                cur->next = prev;
                prev = cur;
                cur = next;
            }
            groupPrev->next = kth;
            groupPrev = first;
        }
        return dummy.next;
    }
};
