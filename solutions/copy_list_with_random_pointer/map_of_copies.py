# Copy every node, then set each copy's pointers through a map from old to new.
# Time O(n), extra space O(n).

from typing import Optional


class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        copies: dict[Node, Node] = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for original, copy in copies.items():
            copy.next = copies.get(original.next)
            copy.random = copies.get(original.random)
        return copies.get(head)
