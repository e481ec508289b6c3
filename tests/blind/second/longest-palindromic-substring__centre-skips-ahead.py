# Mistake: After a palindrome is found, the next centre jumps to its right end.
# Breaks on: It fails on a longer palindrome whose centre lies within an earlier one.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        i = 0
        while i < len(s):
            lo = hi = i
            while hi + 1 < len(s) and s[hi + 1] == s[i]:
                hi += 1
            while lo > 0 and hi + 1 < len(s) and s[lo - 1] == s[hi + 1]:
                lo -= 1
                hi += 1
            if hi - lo + 1 > len(best):
                best = s[lo : hi + 1]
            i = max(i + 1, hi)
        return best
