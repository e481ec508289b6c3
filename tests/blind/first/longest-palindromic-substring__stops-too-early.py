# Mistake: The scan over centres stops once fewer letters remain than the best length, though half of that would do.
# Breaks on: A slightly longer palindrome at the very end after an earlier long one.

class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for centre in range(len(s)):
            if len(s) - centre < len(best):
                break
            for left, right in ((centre, centre), (centre, centre + 1)):
                while left >= 0 and right < len(s) and s[left] == s[right]:
                    left -= 1
                    right += 1
                if right - left - 1 > len(best):
                    best = s[left + 1 : right]
        return best
