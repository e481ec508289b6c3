# Each subtree reports a target that it holds. The answer is the node that hears from both sides,
# or else the upper of the two targets.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def lowestCommonAncestor(self, root: Optional[TreeNode], p: TreeNode, q: TreeNode) -> Optional[TreeNode]:
        if root is None or root is p or root is q:
            return root
        left = self.lowestCommonAncestor(root.left, p, q)
        right = self.lowestCommonAncestor(root.right, p, q)
        return root if left and right else left or right
