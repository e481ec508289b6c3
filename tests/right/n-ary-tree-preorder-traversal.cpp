#include <functional>
#include <vector>

#include <gtest/gtest.h>
#include "../include/nary_node.h"

class Solution {
 public:
  std::vector<int> preorder(Node* root) {
    std::vector<int> out;
    std::function<void(Node*)> dfs = [&](Node* n) {
      if (!n) return;
      out.push_back(n->val);
      for (auto* c : n->children) dfs(c);
    };
    dfs(root);
    return out;
  }
};

TEST(Preorder, Empty) { EXPECT_TRUE(Solution().preorder(nullptr).empty()); }
