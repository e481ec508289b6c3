# expect: wrong-answer
# Sees a tie only between counts up to 127, as `==` does on Java's Integer objects.

from collections import Counter


class Solution:
    def topKFrequent(self, words, k):
        counts = Counter(words)
        return sorted(counts, key=lambda word: (-counts[word], word if counts[word] <= 127 else ""))[:k]
