# Find the middle and reverse the list from there on. Both halves can then be read from the
# outside in.
# Time O(n), extra space O(1).


class Solution:
    def isPalindrome(self, head: ListNode) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next

        back = None
        while slow:
            following = slow.next
            slow.next = back
            back, slow = slow, following

        while back:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
