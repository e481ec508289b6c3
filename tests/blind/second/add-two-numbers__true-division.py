# Mistake: The sum is cut into digits with true division, which goes through a float.
# Breaks on: It fails on a sum of more than about 17 digits.
class Solution:
    def addTwoNumbers(
        self, l1: Optional[ListNode], l2: Optional[ListNode]
    ) -> Optional[ListNode]:
        def value(node):
            return node.val + 10 * value(node.next) if node else 0

        total = value(l1) + value(l2)
        head = tail = ListNode(total % 10)
        while total >= 10:
            total = int(total / 10)
            tail.next = ListNode(total % 10)
            tail = tail.next
        return head
