# Slide a window as long as s1 over s2, and track how its letter counts differ from those of s1.
# Time O(26 n), space O(1).

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        needed = Counter(s1)
        for end, letter in enumerate(s2):
            needed[letter] -= 1
            if end >= len(s1):
                needed[s2[end - len(s1)]] += 1
            if not any(needed.values()):
                return True
        return False
