# Mistake: Popped values are remembered in a set for lazy removal from a heap, so two equal pops count as one.
# Breaks on: Two equal values above the minimum that are both popped before the minimum is read.

from heapq import heappop, heappush


class MinStack:
    def __init__(self):
        self.items = []
        self.heap = []
        self.removed = set()

    def push(self, val: int) -> None:
        self.items.append(val)
        heappush(self.heap, val)

    def pop(self) -> None:
        self.removed.add(self.items.pop())

    def top(self) -> int:
        return self.items[-1]

    def getMin(self) -> int:
        while self.heap[0] in self.removed:
            self.removed.remove(heappop(self.heap))
        return self.heap[0]
