# Mistake: The cached median is kept when the new number equals its integer part.
# Breaks on: It fails on adding the lower middle value while the median is a half.
class MedianFinder:
    def __init__(self):
        self.values = []
        self.median = None

    def addNum(self, num: int) -> None:
        bisect.insort(self.values, num)
        if self.median is not None and num != int(self.median):
            self.median = None

    def findMedian(self) -> float:
        if self.median is None:
            mid = len(self.values) // 2
            self.median = (self.values[mid] + self.values[~mid]) / 2
        return self.median
