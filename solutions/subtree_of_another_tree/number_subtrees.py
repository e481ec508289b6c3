# Give each distinct subtree a number, looked up by its value and its children's numbers. If
# subRoot needs no new number, it occurs in root.
# Time O(n), extra space O(n), for n nodes in both trees.

from typing import Optional


class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        numbers: dict[tuple[int, int, int], int] = {}

        def number(node: Optional[TreeNode]) -> int:
            if not node:
                return 0
            key = (node.val, number(node.left), number(node.right))
            return numbers.setdefault(key, len(numbers) + 1)

        number(root)
        known = len(numbers)
        return number(subRoot) <= known
