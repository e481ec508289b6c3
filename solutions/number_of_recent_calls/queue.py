# Queue the requests, and drop those that have expired from the front. What is left is the answer.
# Amortised time O(1) a call, space for at most 3001 requests.

from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.times: deque[int] = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        while self.times[0] < t - 3000:
            self.times.popleft()
        return len(self.times)
