class Solution {
public:
    vector<int> distanceK(TreeNode* root, TreeNode* target, int k) {
        unordered_map<TreeNode*, TreeNode*> parent;
        findParents(root, nullptr, parent);
        unordered_set<TreeNode*> seen{target};
        queue<TreeNode*> q;
        q.push(target);
        for (int dist = 0; dist < k && !q.empty(); dist++) {
            for (int count = q.size(); count > 0; count--) {
                TreeNode* node = q.front();
                q.pop();
                for (TreeNode* next : {node->left, node->right, parent[node]}) {
                    if (next && seen.insert(next).second) q.push(next);
                }
            }
        }
        vector<int> result;
        while (!q.empty()) {
            result.push_back(q.front()->val);
            q.pop();
        }
        return result;
    }

private:
    void findParents(TreeNode* node, TreeNode* from, unordered_map<TreeNode*, TreeNode*>& parent) {
        if (!node) return;
        parent[node] = from;
        findParents(node->left, node, parent);
        findParents(node->right, node, parent);
    }
};
