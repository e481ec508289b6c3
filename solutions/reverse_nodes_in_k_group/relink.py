# Count the full blocks. For each, insert k nodes right after the tail of the
# answer, which reverses them, and move the tail past them.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length += 1
            node = node.next
        dummy = tail = ListNode(0, head)
        rest = dummy.next
        for _ in range(length // k):
            block_last = rest  # The first node taken ends up last.
            tail.next = None
            for _ in range(k):
                moved, rest = rest, rest.next
                moved.next = tail.next
                tail.next = moved
            tail = block_last
        tail.next = rest
        return dummy.next
