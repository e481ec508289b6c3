class Solution:
    def getMinimumDifference(self, root: Optional[TreeNode]) -> int:
        best, prev, stack = 10 ** 9, None, []
        while root or stack:
            while root:
                stack.append(root)
                root = root.left
            root = stack.pop()
            if prev:
                best = min(best, root.val - prev)
            prev = root.val
            root = root.right
        return best
