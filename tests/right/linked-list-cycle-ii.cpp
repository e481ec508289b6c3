#include <iostream>
#include <unordered_set>
using namespace std;

struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x) : val(x), next(NULL) {}
};

class Solution {
public:
    // 第一个重复访问的节点就是入口
    ListNode *detectCycle(ListNode *head) {
        unordered_set<ListNode *> seen;
        while (head && seen.insert(head).second) head = head->next;
        return head;
    }
};

int main() {
    ListNode a(1), b(2);
    a.next = &b;
    b.next = &a;
    cout << Solution().detectCycle(&a)->val << endl;
}
