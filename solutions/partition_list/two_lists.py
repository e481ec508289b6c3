# Append each node to the list of small values or to that of the others, and join the two.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def partition(self, head: Optional[ListNode], x: int) -> Optional[ListNode]:
        small, large = ListNode(), ListNode()
        small_tail, large_tail = small, large
        while head:
            if head.val < x:
                small_tail.next = head
                small_tail = head
            else:
                large_tail.next = head
                large_tail = head
            head = head.next
        large_tail.next = None
        small_tail.next = large.next
        return small.next
