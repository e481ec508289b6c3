# Every pair of equal letters can be used, and one leftover letter can stand in
# the middle.
# Time O(n), extra space O(1).

from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1 if paired < len(s) else paired
