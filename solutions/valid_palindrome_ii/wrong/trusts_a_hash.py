# expect: wrong-answer
# Takes a string for a palindrome if it has its reverse's hash, computed as Java's hashCode is.
def fingerprint(text: str) -> int:
    value = 0
    for letter in text:
        value = (31 * value + ord(letter)) & 0xFFFFFFFF
    return value


class Solution:
    def validPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right and s[left] == s[right]:
            left, right = left + 1, right - 1
        return any(fingerprint(rest) == fingerprint(rest[::-1]) for rest in (s[left:right], s[left + 1 : right + 1]))
