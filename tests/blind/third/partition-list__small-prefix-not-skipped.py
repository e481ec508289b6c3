class Solution:
    def partition(self, head: Optional[ListNode], x: int) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        tail = prev = dummy
        cur = head
        while cur:
            if cur.val < x and prev is not tail:
                prev.next = cur.next
                cur.next = tail.next
                tail.next = cur
                tail = cur
                cur = prev.next
            else:
                prev = cur
                cur = cur.next
        return dummy.next
