# Mistake: The previous value is tested for truth, so nothing is checked right after a zero.
# Breaks on: A tree whose only violation comes just after a zero in order.

class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        stack, previous = [], None
        while stack or root:
            while root:
                stack.append(root)
                root = root.left
            root = stack.pop()
            if previous and root.val <= previous:
                return False
            previous = root.val
            root = root.right
        return True
