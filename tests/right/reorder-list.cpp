class Solution {
public:
    void reorderList(ListNode* head) {
        deque<ListNode*> d;
        for (auto p = head->next; p; p = p->next) d.push_back(p);
        for (bool back = true; !d.empty(); back = !back) {
            head->next = back ? d.back() : d.front();
            if (back) d.pop_back(); else d.pop_front();
            head = head->next;
        }
        head->next = nullptr;
    }
};
