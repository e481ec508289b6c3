# A max-heap holds the lower half and a min-heap the upper half, so the middle
# numbers are on top. The lower half takes the odd one out.
# Time O(log n) to add and O(1) to ask, space O(n).

import heapq


class MedianFinder:
    def __init__(self) -> None:
        self.lower: list[int] = []  # Negated, as heapq pops the smallest.
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        heapq.heappush(self.upper, -heapq.heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heapq.heappush(self.lower, -heapq.heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return float(-self.lower[0])
        return (-self.lower[0] + self.upper[0]) / 2
