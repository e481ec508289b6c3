class Solution {
public:
    Node* connect(Node* root) {
        Node* level = root;
        while (level) {
            Node dummy(0);
            Node* tail = &dummy;
            for (Node* cur = level; cur; cur = cur->next) {
                if (cur->left) {
                    tail->next = cur->left;
                    tail = tail->next;
                }
                if (cur->right) {
                    tail->next = cur->right;
                    tail = tail->next;
                }
            }
            level = dummy.next;
        }
        return root;
    }
};
