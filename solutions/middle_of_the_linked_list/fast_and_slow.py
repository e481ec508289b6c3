# One pointer takes two steps for each step of the other. When it reaches the end, the slow one is
# in the middle.
# Time O(n), extra space O(1).


class Solution:
    def middleNode(self, head: ListNode) -> ListNode:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        return slow
