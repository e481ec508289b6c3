import heapq
from collections import defaultdict


class LFUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.values = {}
        self.uses = defaultdict(int)
        self.last = {}
        self.heap = []
        self.clock = 0

    def _touch(self, key):
        self.clock += 1
        self.uses[key] += 1
        self.last[key] = self.clock
        heapq.heappush(self.heap, (self.uses[key], self.clock, key))

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self._touch(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        if key not in self.values:
            while len(self.values) == self.capacity:
                _, time, old = heapq.heappop(self.heap)
                if self.last[old] == time:
                    del self.values[old]
        self.values[key] = value
        self._touch(key)
