# Answer the queries in rising order. A heap by size holds the intervals that
# have begun, and those that have ended are dropped from its top.
# Time O(n log n) for n intervals and queries, extra space O(n).

import heapq


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        upcoming = sorted(intervals, key=lambda interval: interval[0], reverse=True)
        begun: list[tuple[int, int]] = []
        sizes = {}
        for query in sorted(queries):
            while upcoming and upcoming[-1][0] <= query:
                left, right = upcoming.pop()
                heapq.heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heapq.heappop(begun)
            sizes[query] = begun[0][0] if begun else -1
        return [sizes[query] for query in queries]
