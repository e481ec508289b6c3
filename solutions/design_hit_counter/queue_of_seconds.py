# Queue each second that had hits, with their count, and keep a running total. Every call first
# drops the seconds that have expired.
# Amortised time O(1) a call, space for at most 300 seconds.

from collections import Counter, deque


class HitCounter:
    def __init__(self) -> None:
        self.seconds: deque[int] = deque()
        self.hits: Counter[int] = Counter()
        self.total = 0

    def hit(self, timestamp: int) -> None:
        self._expire(timestamp)
        if timestamp not in self.hits:
            self.seconds.append(timestamp)
        self.hits[timestamp] += 1
        self.total += 1

    def getHits(self, timestamp: int) -> int:
        self._expire(timestamp)
        return self.total

    def _expire(self, now: int) -> None:
        while self.seconds and now - self.seconds[0] >= 300:
            self.total -= self.hits.pop(self.seconds.popleft())
