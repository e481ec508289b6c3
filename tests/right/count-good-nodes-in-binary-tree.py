# Pass down the largest value on the path from the root. It takes O(n) time and O(height) space.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def dfs(node, largest):
            if not node:
                return 0
            good = 1 if node.val >= largest else 0
            largest = max(largest, node.val)
            return good + dfs(node.left, largest) + dfs(node.right, largest)

        return dfs(root, root.val)
