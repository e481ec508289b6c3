class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copies;
        copies[nullptr] = nullptr;
        for (Node* cur = head; cur; cur = cur->next) {
            copies[cur] = new Node(cur->val);
        }
        for (Node* cur = head; cur; cur = cur->next) {
            Node* copy = copies[cur];
            copy->next = copies[cur->next];
            copy->random = copies[cur->random];
        }
        return copies[head];
    }
};
