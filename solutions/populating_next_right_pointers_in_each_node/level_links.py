# Walk each level along its own links, and link the level below.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def connect(self, root: Optional[Node]) -> Optional[Node]:
        leftmost = root
        while leftmost and leftmost.left:
            parent = leftmost
            while parent:
                parent.left.next = parent.right
                if parent.next:
                    parent.right.next = parent.next.left
                parent = parent.next
            leftmost = leftmost.left
        return root
