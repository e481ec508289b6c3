# Mistake: The starting numbers are cut down by slicing the heap array, which is not sorted.
# Breaks on: It fails on starting numbers whose largest k are not at the end of the heap.
class KthLargest:
    def __init__(self, k: int, nums: List[int]):
        self.k = k
        heapq.heapify(nums)
        self.heap = nums[-k:]
        heapq.heapify(self.heap)

    def add(self, val: int) -> int:
        heapq.heappush(self.heap, val)
        if len(self.heap) > self.k:
            heapq.heappop(self.heap)
        return self.heap[0]
