# Mistake: Only the three most common letters are tried as the letter to keep.
# Breaks on: A best window made of a letter that is rare overall.

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for letter, _ in Counter(s).most_common(3):
            left = others = 0
            for right, ch in enumerate(s):
                others += ch != letter
                while others > k:
                    others -= s[left] != letter
                    left += 1
                best = max(best, right - left + 1)
        return best
