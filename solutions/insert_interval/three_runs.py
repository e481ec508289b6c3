# Binary search for the run of intervals that meet the new one, and replace
# that run by their union.
# Time O(n), extra space O(n) for the lists of ends and starts.

from bisect import bisect_left, bisect_right


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        first = bisect_left([interval[1] for interval in intervals], start)
        after = bisect_right([interval[0] for interval in intervals], end)
        if first < after:
            start = min(start, intervals[first][0])
            end = max(end, intervals[after - 1][1])
        return [*intervals[:first], [start, end], *intervals[after:]]
