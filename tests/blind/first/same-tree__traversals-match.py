# Mistake: Below the root it compares only the preorder depths and the inorder values, which do not fix a tree with repeated values.
# Breaks on: Trees of different shapes with equal values.

class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        def walk(node, depth):
            if not node:
                return []
            return (
                [(node.val, depth)]
                + walk(node.left, depth + 1)
                + walk(node.right, depth + 1)
            )

        def inorder(node):
            return inorder(node.left) + [node.val] + inorder(node.right) if node else []

        if p and q and bool(p.left) != bool(q.left):
            return False
        return walk(p, 0) == walk(q, 0) and inorder(p) == inorder(q)
