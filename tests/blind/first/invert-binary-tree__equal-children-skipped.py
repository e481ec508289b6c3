# Mistake: Children with equal values are not swapped, though their subtrees may differ.
# Breaks on: Two siblings with the same value and different subtrees.

class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if not root:
            return None
        left, right = self.invertTree(root.left), self.invertTree(root.right)
        if not (left and right and left.val == right.val):
            root.left, root.right = right, left
        return root
