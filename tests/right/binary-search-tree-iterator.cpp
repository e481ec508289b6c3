#include <stack>
#include "common/TreeNode.h"
using std::stack;

class BSTIterator {
public:
    BSTIterator(TreeNode* root);
    int next();
    bool hasNext() const { return !st.empty(); }

private:
    void push(TreeNode* n) { for (; n; n = n->left) st.push(n); }
    stack<TreeNode*> st;
};

BSTIterator::BSTIterator(TreeNode* root) { push(root); }

int BSTIterator::next() {
    TreeNode* n = st.top();
    st.pop();
    push(n->right);
    return n->val;
}
