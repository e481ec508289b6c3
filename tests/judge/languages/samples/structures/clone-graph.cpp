// The file's own class is used, although it cannot be made without a value.
struct Node {
    int val;
    vector<Node*> neighbors;
    explicit Node(int _val) : val(_val) {}
    void link(Node* other) { neighbors.push_back(other); }
};

class Solution {
    unordered_map<Node*, Node*> copies;

public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (copies.count(node)) return copies[node];
        Node* copy = copies[node] = new Node(node->val);
        for (Node* neighbor : node->neighbors) copy->link(cloneGraph(neighbor));
        return copy;
    }
};
