# Equal values form a run. Take the first node of each run, skip the rest of it, and keep that node
# only if there was nothing to skip.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def deleteDuplicates(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode()
        tail = dummy
        while head:
            first, head = head, head.next
            is_repeated = False
            while head and head.val == first.val:
                head, is_repeated = head.next, True
            if not is_repeated:
                tail.next = first
                tail = first
        tail.next = None
        return dummy.next
