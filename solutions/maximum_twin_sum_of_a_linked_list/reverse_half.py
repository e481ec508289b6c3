# Find the middle of the list and reverse the back half. Twins then stand side by side.
# Time O(n), extra space O(1).


class Solution:
    def pairSum(self, head: ListNode) -> int:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next

        back = None
        while slow:
            following = slow.next
            slow.next = back
            back, slow = slow, following

        greatest = 0
        while back:
            greatest = max(greatest, head.val + back.val)
            head, back = head.next, back.next
        return greatest
