# Keep, for each letter, how many more p has than a window of its length. A
# step changes two counts, and the window is an anagram when all are zero.
# Time O(n + m), extra space O(1) besides the answer.

from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        missing = Counter(p)
        starts = []
        for end, letter in enumerate(s):
            missing[letter] -= 1
            if end >= len(p):
                missing[s[end - len(p)]] += 1
            if not any(missing.values()):
                starts.append(end - len(p) + 1)
        return starts
