# Count the words, and build a heap that ranks them by falling count and then by spelling. Only
# the k that are wanted are popped.
# Time O(n + k log n), space O(n).

import heapq
from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        ranked = [(-count, word) for word, count in Counter(words).items()]
        heapq.heapify(ranked)
        return [heapq.heappop(ranked)[1] for _ in range(k)]
