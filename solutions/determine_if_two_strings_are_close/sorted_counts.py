# The moves can reorder the letters and deal their counts out anew, but nothing else. So the words
# need the same letters and the same sorted counts.
# Time O(n), space O(1) for 26 counts.

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return first.keys() == second.keys() and sorted(first.values()) == sorted(second.values())
