# expect: wrong-answer
# Takes the least and the greatest place of each level, though as signed 64-bit numbers they wrap out of order.

from typing import Optional


def wrap(number: int) -> int:
    return (number + 2**63) % 2**64 - 2**63


class Solution:
    def widthOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        level = [(root, 1)] if root else []
        widest = 0
        while level:
            places = [place for _, place in level]
            widest = max(widest, wrap(max(places) - min(places) + 1))
            level = [
                (child, wrap(2 * place + side))
                for node, place in level
                for side, child in enumerate((node.left, node.right))
                if child
            ]
        return widest
