# The pairs that share an item of nums1 form a row with rising sums. A heap holds the next pair of
# each of the first k rows, and merges them.
# Time O(k log k), space O(k).

import heapq


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        # A sorted list is already a heap.
        candidates = [(first + nums2[0], first, 0) for first in nums1[:k]]
        pairs = []
        for _ in range(k):
            _, first, column = heapq.heappop(candidates)
            pairs.append([first, nums2[column]])
            if column + 1 < len(nums2):
                heapq.heappush(candidates, (first + nums2[column + 1], first, column + 1))
        return pairs
