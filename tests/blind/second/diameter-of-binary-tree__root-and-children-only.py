# Mistake: Only the root and its two children are tried as the top of the path.
# Breaks on: It fails on a longest path whose top is two levels below the root.
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        def height(node):
            return 1 + max(height(node.left), height(node.right)) if node else 0

        def through(node):
            return height(node.left) + height(node.right) if node else 0

        return max(through(root), through(root.left), through(root.right))
