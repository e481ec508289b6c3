# Mistake: It walks to the tail again for every node that it moves.
# Breaks on: A list of tens of thousands of nodes.

class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        while head and head.next and head.next.next:
            before = head
            while before.next.next:
                before = before.next
            last, before.next = before.next, None
            last.next, head.next = head.next, last
            head = last.next
