# Mistake: It measures every node on the way down to the deeper child, but recomputes heights each time.
# Breaks on: A chain of thousands of nodes.

class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        def height(node):
            level, levels = [node] if node else [], 0
            while level:
                level = [c for n in level for c in (n.left, n.right) if c]
                levels += 1
            return levels

        best = 0
        while root:
            left, right = height(root.left), height(root.right)
            best = max(best, left + right)
            root = root.left if left > right else root.right
        return best
