# Every number from a boundary upwards is still in the set. Those below it that came back wait in a
# min-heap, and a hash set keeps them from entering twice.
# Time O(log n) a call, space O(n).

import heapq


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.boundary = 1
        self.heap: list[int] = []
        self.returned: set[int] = set()

    def popSmallest(self) -> int:
        if self.heap:
            number = heapq.heappop(self.heap)
            self.returned.remove(number)
            return number
        self.boundary += 1
        return self.boundary - 1

    def addBack(self, num: int) -> None:
        if num < self.boundary and num not in self.returned:
            self.returned.add(num)
            heapq.heappush(self.heap, num)
