# Go through the intervals by end, and keep each one that fits. Ending early
# never costs a later choice.
# Time O(n log n), extra space O(1) besides the sort.

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        free_from, removed = -inf, 0
        for start, end in intervals:
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
