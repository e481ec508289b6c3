# Mistake: The node that absorbs the last carry is replaced by a new one, which drops the digits after it.
# Breaks on: A carry that stops in the longer list with more digits still to come.

class Solution:
    def addTwoNumbers(
        self, l1: Optional[ListNode], l2: Optional[ListNode]
    ) -> Optional[ListNode]:
        dummy = tail = ListNode()
        carry = 0
        while l1 and l2:
            carry, digit = divmod(l1.val + l2.val + carry, 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1.next, l2.next
        tail.next = l1 or l2
        while carry and tail.next and tail.next.val == 9:
            tail = tail.next
            tail.val = 0
        if carry:
            tail.next = ListNode(tail.next.val + 1 if tail.next else 1)
        return dummy.next
