# Count the copies of each row in a map. Each column then finds all its matches with one look-up.
# Time O(n^2) for a side of n, space O(n^2) at most.

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(row) for row in grid)
        return sum(rows[column] for column in zip(*grid))
