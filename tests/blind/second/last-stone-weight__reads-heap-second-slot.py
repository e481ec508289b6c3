# Mistake: The second heaviest stone is taken from the second slot of the heap, although it may be in the third.
# Breaks on: It fails on a heap whose second heaviest stone is the right child of the root.
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heap = [-stone for stone in stones]
        while len(heap) > 1:
            heapq.heapify(heap)
            rest = heap[0] - heap[1]
            heap = heap[2:]
            if rest:
                heap.append(rest)
        return -heap[0] if heap else 0
