class Solution {
public:
    void flatten(TreeNode* root) {
        for (TreeNode* cur = root; cur; cur = cur->right) {
            if (!cur->left) continue;
            TreeNode* tail = cur->left;
            while (tail->right) tail = tail->right;
            tail->right = cur->right;
            cur->right = cur->left;
            cur->left = nullptr;
        }
    }
};
