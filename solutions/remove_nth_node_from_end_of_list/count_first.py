# Measure the list, walk to the node before the one to remove, and link past
# it. A dummy node gives the head a predecessor too.
# Time O(L) for a list of L nodes, extra space O(1).

from typing import Optional


class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length += 1
            node = node.next
        dummy = before = ListNode(0, head)
        for _ in range(length - n):
            before = before.next
        before.next = before.next.next
        return dummy.next
