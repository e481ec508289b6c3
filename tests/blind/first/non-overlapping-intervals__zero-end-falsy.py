# Mistake: The last end is tested for truth, so an interval that ends at zero blocks nothing.
# Breaks on: An interval that ends at zero and overlaps the next one.

class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        last_end, removed = None, 0
        for start, end in sorted(intervals, key=lambda p: p[1]):
            if last_end and start < last_end:
                removed += 1
            else:
                last_end = end
        return removed
