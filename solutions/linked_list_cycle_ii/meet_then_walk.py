# A slow and a fast pointer meet on the cycle. From there and from the head,
# the same number of steps leads to its entry.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                break
        else:
            return None
        entry = head
        while entry and slow and entry is not slow:
            entry, slow = entry.next, slow.next
        return entry
