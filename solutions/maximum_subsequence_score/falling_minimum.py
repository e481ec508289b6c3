# Take the indices by falling nums2, so that each is the minimum so far. A min-heap keeps the k
# largest items of nums1 among them.
# Time O(n log n), space O(n).

import heapq


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        chosen: list[int] = []
        total = best = 0
        for multiplier, value in sorted(zip(nums2, nums1), reverse=True):
            heapq.heappush(chosen, value)
            total += value
            if len(chosen) > k:
                total -= heapq.heappop(chosen)
            if len(chosen) == k:
                best = max(best, total * multiplier)
        return best
