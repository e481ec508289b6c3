# expect: wrong-answer
# Sorts the counts as text and joins them with no separator, so 1 and 12 look like 11 and 2.

from collections import Counter


class Solution:
    def closeStrings(self, word1, word2):
        def key(word):
            return len(word), set(word), "".join(sorted(map(str, Counter(word).values())))

        return key(word1) == key(word2)
