# Sort by end, and keep the best pay for every prefix. A job is skipped, or added to the best of
# the jobs that end by its start, which a binary search finds.
# Time O(n log n), space O(n).

from bisect import bisect_right


class Solution:
    def jobScheduling(self, startTime: list[int], endTime: list[int], profit: list[int]) -> int:
        jobs = sorted(zip(endTime, startTime, profit))
        ends = [end for end, _, _ in jobs]
        best = [0]
        for _, start, pay in jobs:
            finished = bisect_right(ends, start)
            best.append(max(best[-1], best[finished] + pay))
        return best[-1]
