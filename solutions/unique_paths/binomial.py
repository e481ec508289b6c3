# A path chooses which of its m + n - 2 steps go along the shorter side. Each partial product is
# itself a binomial coefficient, so every division is exact.
# Time O(min(m, n)), space O(1).


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        short, long = sorted((m, n))
        paths = 1
        for step in range(1, short):
            paths = paths * (long - 1 + step) // step
        return paths
