# Mistake: The best sum so far is tested for truth, so a best of zero is replaced by a worse one.
# Breaks on: A tree whose best path sums to zero and is met before a negative one.

class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = None

        def gain(node):
            nonlocal best
            if not node:
                return 0
            left, right = max(0, gain(node.left)), max(0, gain(node.right))
            total = node.val + left + right
            if not best or total > best:
                best = total
            return node.val + max(left, right)

        gain(root)
        return best
