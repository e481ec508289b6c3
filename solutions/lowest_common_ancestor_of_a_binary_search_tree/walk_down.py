# Go left while both values are smaller than the node, and right while both are larger. The first
# node between them is where their paths part.
# Time O(h) for a tree of height h, extra space O(1).


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        node = root
        while not low <= node.val <= high:
            node = node.left if high < node.val else node.right
        return node
