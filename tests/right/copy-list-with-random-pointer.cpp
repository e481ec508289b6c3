#include <bits/stdc++.h>
using namespace std;

class Node {
public:
    int val;
    Node* next;
    Node* random;
    Node(int _val) : val(_val), next(nullptr), random(nullptr) {}
};

class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> m{{nullptr, nullptr}};
        for (Node* p = head; p; p = p->next) m[p] = new Node(p->val);
        for (Node* p = head; p; p = p->next) {
            m[p]->next = m[p->next];
            m[p]->random = m[p->random];
        }
        return m[head];
    }
};
