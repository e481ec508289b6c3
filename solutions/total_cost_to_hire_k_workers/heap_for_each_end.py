# Keep a min-heap for each end of the row, and top both up from the unseen middle before each
# round.
# Time O(n + (k + c) log c) for c candidates, space O(n).

import heapq
from collections import deque


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        unseen = deque(costs)
        front: list[int] = []
        back: list[int] = []
        total = 0
        for _ in range(k):
            while unseen and len(front) < candidates:
                heapq.heappush(front, unseen.popleft())
            while unseen and len(back) < candidates:
                heapq.heappush(back, unseen.pop())
            from_front = not back or (front and front[0] <= back[0])
            total += heapq.heappop(front if from_front else back)
        return total
