class Solution {
public:
    Node* connect(Node* root) {
        for (Node* p = root; p;) {
            Node dummy(0), *tail = &dummy;
            for (; p; p = p->next)
                for (Node* c : {p->left, p->right})
                    if (c) { tail->next = c; tail = c; }
            p = dummy.next;
        }
        return root;
    }
};
