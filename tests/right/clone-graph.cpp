/*
// Definition for a Node.
class Node {
public:
    int val;
    vector<Node*> neighbors;
};
*/
class Solution {
    unordered_map<Node*, Node*> seen;
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (auto it = seen.find(node); it != seen.end()) return it->second;
        Node* c = seen[node] = new Node(node->val);
        for (Node* n : node->neighbors) c->neighbors.push_back(cloneGraph(n));
        return c;
    }
};
