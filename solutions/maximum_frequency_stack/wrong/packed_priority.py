# expect: wrong-answer
# Packs the count and the time into one number, in which 10,000 later pushes outweigh a higher count.
from collections import Counter
from heapq import heappop, heappush


class FreqStack:
    def __init__(self) -> None:
        self.heap: list[tuple[int, int]] = []
        self.counts: Counter[int] = Counter()
        self.time = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.time += 1
        heappush(self.heap, (-(self.counts[val] * 10_000 + self.time), val))

    def pop(self) -> int:
        _, value = heappop(self.heap)
        self.counts[value] -= 1
        return value
