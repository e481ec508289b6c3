# Whole laps change nothing, so only k modulo the length counts. Cut that many nodes off the back,
# and link the old front behind them.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def rotateRight(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        if not head:
            return None
        last, length = head, 1
        while last.next:
            last, length = last.next, length + 1

        # Joining first and cutting afterwards also works when no node moves.
        last.next = head
        for _ in range(length - k % length):
            last = last.next
        new_head = last.next
        last.next = None
        return new_head
