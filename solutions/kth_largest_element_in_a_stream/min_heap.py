# Keep only the k largest numbers, in a min-heap whose top is the answer.
# Time O(log k) a number, space O(k).

import heapq


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []
        for num in nums:
            self.add(num)

    def add(self, val: int) -> int:
        heapq.heappush(self.largest, val)
        if len(self.largest) > self.k:
            heapq.heappop(self.largest)
        return self.largest[0]
