# Grow the window until no letter is missing, then shrink it from the left while that stays true.
# Time O(n), space O(1).

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        missing = len(t)
        start = best_start = best_length = 0
        for end, letter in enumerate(s, start=1):
            if needed[letter] > 0:
                missing -= 1
            needed[letter] -= 1
            while missing == 0:
                if best_length == 0 or end - start < best_length:
                    best_start, best_length = start, end - start
                needed[s[start]] += 1
                if needed[s[start]] > 0:
                    missing += 1
                start += 1
        return s[best_start : best_start + best_length]
