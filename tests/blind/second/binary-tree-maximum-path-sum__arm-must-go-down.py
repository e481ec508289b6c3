# Mistake: The gain passed to the parent always includes an arm, even when both arms are negative.
# Breaks on: It fails on a best path that ends at a node with two negative children.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = root.val

        def gain(node):
            nonlocal best
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, node.val + max(left, 0) + max(right, 0))
            return node.val + max(left, right)

        gain(root)
        return best
