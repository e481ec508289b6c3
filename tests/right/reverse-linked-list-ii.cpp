class Solution {
public:
    ListNode* reverseBetween(ListNode* head, int left, int right) {
        ListNode dummy(0, head);
        ListNode* pre = &dummy;
        for (int i = 1; i < left; i++) pre = pre->next;
        ListNode* cur = pre->next;
        for (int i = left; i < right; i++) {
            ListNode* moved = cur->next;
            cur->next = moved->next;
            moved->next = pre->next;
            pre->next = moved;
        }
        return dummy.next;
    }
};
