// Mistake: The marker minus one for an unbalanced subtree is checked only for the left child.
// Breaks on: It fails on an unbalanced right subtree beside an empty left one.
class Solution {
public:
    bool isBalanced(TreeNode* root) { return height(root) != -1; }

private:
    int height(TreeNode* node) {
        if (!node) return 0;
        int left = height(node->left);
        if (left == -1) return -1;
        int right = height(node->right);
        if (abs(left - right) > 1) return -1;
        return 1 + max(left, right);
    }
};
