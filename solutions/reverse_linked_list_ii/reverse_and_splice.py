# Walk to the link that leads into the stretch, and reverse the stretch node by node. Its old first
# node is then its last, and leads on to the rest.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def reverseBetween(self, head: Optional[ListNode], left: int, right: int) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        for _ in range(left - 1):
            before = before.next

        first = before.next
        reversed_part, rest = None, first
        for _ in range(right - left + 1):
            following = rest.next
            rest.next = reversed_part
            reversed_part, rest = rest, following
        before.next = reversed_part
        first.next = rest
        return dummy.next
