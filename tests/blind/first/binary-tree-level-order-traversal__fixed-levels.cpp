// Mistake: The levels are preallocated for a depth of 1000, though a tree can be 2000 deep.
// Breaks on: A chain of more than 1000 nodes.

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels(1000);
        visit(root, 0, levels);
        while (!levels.empty() && levels.back().empty())
            levels.pop_back();
        return levels;
    }

    void visit(TreeNode* node, int depth, vector<vector<int>>& levels) {
        if (!node)
            return;
        levels.at(depth).push_back(node->val);
        visit(node->left, depth + 1, levels);
        visit(node->right, depth + 1, levels);
    }
};
