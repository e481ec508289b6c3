# Mistake: A running maximum of zero is taken to mean that there is no maximum yet.
# Breaks on: A path whose maximum is zero and that goes on to a negative value.

class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good, stack = 0, [(root, None)]
        while stack:
            node, top = stack.pop()
            if not top or node.val >= top:
                good += 1
                top = node.val
            stack.extend((child, top) for child in (node.left, node.right) if child)
        return good
