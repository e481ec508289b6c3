# Cut off the second half, reverse it, and put one of its nodes after each node
# of the first half.
# Time O(n), extra space O(1).

from typing import Optional


class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        if head is None:
            return
        length, node = 0, head
        while node:
            length += 1
            node = node.next
        middle = front = head
        for _ in range((length - 1) // 2):
            middle = middle.next
        rest, middle.next = middle.next, None

        back = None
        while rest:
            moved, rest = rest, rest.next
            moved.next = back
            back = moved

        while back:
            moved, back = back, back.next
            moved.next = front.next
            front.next = moved
            front = moved.next
