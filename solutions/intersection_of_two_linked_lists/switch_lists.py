# Each pointer walks one list and then the other. They cover equal distances,
# so they reach the first shared node, or the end, together.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        a, b = headA, headB
        while a is not b:
            a = a.next if a else headB
            b = b.next if b else headA
        return a
