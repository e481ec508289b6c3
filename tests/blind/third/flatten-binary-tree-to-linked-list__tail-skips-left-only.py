class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        def go(node):
            if not node:
                return None
            left_tail = go(node.left)
            right_tail = go(node.right)
            if left_tail:
                left_tail.right = node.right
                node.right = node.left
                node.left = None
            return right_tail or node

        go(root)
