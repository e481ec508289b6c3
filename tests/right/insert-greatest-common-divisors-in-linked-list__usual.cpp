class Solution {
public:
    ListNode* insertGreatestCommonDivisors(ListNode* head) {
        ListNode* cur = head;
        while (cur->next) {
            ListNode* next = cur->next;
            cur->next = new ListNode(gcd(cur->val, next->val), next);
            cur = next;
        }
        return head;
    }
};
