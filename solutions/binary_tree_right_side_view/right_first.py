# Search depth first, right before left. The first node met at each depth is the rightmost.
# Time O(n), extra space O(h) for a tree of height h.

from typing import Optional


class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> list[int]:
        view: list[int] = []

        def visit(node: Optional[TreeNode], depth: int) -> None:
            if not node:
                return
            if depth == len(view):
                view.append(node.val)
            visit(node.right, depth + 1)
            visit(node.left, depth + 1)

        visit(root, 0)
        return view
