# Mistake: The reversal of a group stops at the first node with the same value as the node after the group.
# Breaks on: A group that holds the same value as the node that follows it.

class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while True:
            after = before.next
            for _ in range(k):
                if not after:
                    return dummy.next
                after = after.next
            first = node = before.next
            previous = after
            while node and (node is first or not after or node.val != after.val):
                node.next, previous, node = previous, node, node.next
            before.next, before = previous, first
