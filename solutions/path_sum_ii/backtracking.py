# Keep the current path in one list, which grows on the way down and shrinks on the way back. Copy
# it at each leaf where nothing of the target remains.
# Time O(n) plus the size of the answer, extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> list[list[int]]:
        found: list[list[int]] = []
        path: list[int] = []

        def search(node: Optional[TreeNode], wanted: int) -> None:
            if node is None:
                return
            remaining = wanted - node.val
            path.append(node.val)
            if remaining == 0 and node.left is None and node.right is None:
                found.append(path.copy())
            search(node.left, remaining)
            search(node.right, remaining)
            path.pop()

        search(root, targetSum)
        return found
