# Mistake: A leftover stone cancels at once against any stone of the same weight, even when heavier stones remain.
# Breaks on: A leftover that equals a lighter stone while a heavier one is still waiting.

from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heap = [-s for s in stones]
        heapify(heap)
        while len(heap) > 1:
            rest = heappop(heap) - heappop(heap)
            if heap and rest in heap:
                heap.remove(rest)
                heapify(heap)
            elif rest:
                heappush(heap, rest)
        return -heap[0] if heap else 0
