# Pop the two heaviest stones from a heap, and push back any difference.
# Time O(n log n), extra space O(n).

import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-weight for weight in stones]  # Negated, as heapq pops the smallest.
        heapq.heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heapq.heappop(heap), -heapq.heappop(heap)
            if heaviest > second:
                heapq.heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
