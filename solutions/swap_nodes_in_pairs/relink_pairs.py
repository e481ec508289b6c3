# Hold the node before each pair, and relink the two in the other order. A dummy node stands before
# the first pair.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before.next and before.next.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
