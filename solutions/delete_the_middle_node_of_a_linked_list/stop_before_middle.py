# A pointer at half the speed of another, and starting one node earlier, stops just before the
# middle. Point its link past the middle node.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def deleteMiddle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before, fast = dummy, head
        while fast and fast.next:
            before, fast = before.next, fast.next.next
        before.next = before.next.next
        return dummy.next
