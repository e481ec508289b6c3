class Solution:
    def reverseBetween(self, head: Optional[ListNode], left: int, right: int) -> Optional[ListNode]:
        skip = left - 1
        before, cur = None, head
        for _ in range(skip):
            before, cur = cur, cur.next
        tail, prev = cur, None
        for _ in range(right - skip):
            nxt = cur.next
            cur.next = prev
            prev, cur = cur, nxt
        tail.next = cur
        if skip > 1:
            before.next = prev
            return head
        return prev
