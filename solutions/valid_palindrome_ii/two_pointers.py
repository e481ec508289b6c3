# Walk inwards while the ends match. At the first pair that differs, one of the two must go, and
# what lies between must be a palindrome with the other.
# Time O(n), extra space O(1).


class Solution:
    def validPalindrome(self, s: str) -> bool:
        def is_palindrome(left: int, right: int) -> bool:
            return all(s[left + step] == s[right - step] for step in range((right - left + 1) // 2))

        left, right = 0, len(s) - 1
        while left < right:
            if s[left] != s[right]:
                return is_palindrome(left + 1, right) or is_palindrome(left, right - 1)
            left += 1
            right -= 1
        return True
