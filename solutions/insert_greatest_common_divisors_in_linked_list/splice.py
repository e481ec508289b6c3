# Walk along the original nodes. Splice each divisor in, found by Euclid's
# algorithm, and step over it.
# Time O(n log m) for values up to m, extra space O(1).

from typing import Optional


class Solution:
    def insertGreatestCommonDivisors(self, head: Optional[ListNode]) -> Optional[ListNode]:
        def gcd(first: int, second: int) -> int:
            while second:
                first, second = second, first % second
            return first

        node = head
        while node and node.next:
            following = node.next
            node.next = ListNode(gcd(node.val, following.val), following)
            node = following
        return head
