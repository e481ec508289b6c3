# Walk each level along its own links, and append every child to the level below, which starts at
# a dummy node.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def connect(self, root: Optional["Node"]) -> Optional["Node"]:
        parent = root
        while parent:
            dummy = last = Node(0)
            while parent:
                for child in (parent.left, parent.right):
                    if child:
                        last.next = child
                        last = child
                parent = parent.next
            parent = dummy.next
        return root
