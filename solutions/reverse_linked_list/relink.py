# Take nodes off the front of the list, and push each on the front of the
# answer.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        reversed_head = None
        while head:
            rest = head.next
            head.next = reversed_head
            reversed_head = head
            head = rest
        return reversed_head
