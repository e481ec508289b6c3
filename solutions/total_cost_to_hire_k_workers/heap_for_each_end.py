# Keep a min-heap for each end of the row, and top both up from the unseen middle before each
# round.
# Time O((k + c) log c) for c candidates, extra space O(c).
import heapq


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        # The unseen workers are those from left to right, both included.
        left, right = 0, len(costs) - 1
        front: list[int] = []
        back: list[int] = []
        total = 0
        for _ in range(k):
            while left <= right and len(front) < candidates:
                heapq.heappush(front, costs[left])
                left += 1
            while left <= right and len(back) < candidates:
                heapq.heappush(back, costs[right])
                right -= 1
            if not back or (front and front[0] <= back[0]):
                total += heapq.heappop(front)
            else:
                total += heapq.heappop(back)
        return total
