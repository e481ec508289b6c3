# Mistake: The running maximum falls back to the node's value with or, which also discards a maximum of zero.
# Breaks on: It fails on a negative node below a path whose maximum is zero.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        count = 0
        stack = [(root, None)]
        while stack:
            node, highest = stack.pop()
            highest = max(highest or node.val, node.val)
            count += node.val == highest
            for child in (node.left, node.right):
                if child:
                    stack.append((child, highest))
        return count
