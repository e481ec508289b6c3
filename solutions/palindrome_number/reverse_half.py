# Move digits from the end of x onto a reversed number until that has half of them, and compare
# the halves. Half a number cannot overflow.
# Time O(log x), space O(1).


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        front, back = x, 0
        while front > back:
            front, digit = divmod(front, 10)
            back = back * 10 + digit
        return front in (back, back // 10)
