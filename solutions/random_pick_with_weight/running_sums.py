# Pick a point below the total weight, and find the first running sum beyond it.
# Time O(n) to build and O(log n) a pick, extra space O(n).

from bisect import bisect_right
from itertools import accumulate
from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.sums = list(accumulate(w))

    def pickIndex(self) -> int:
        point = randrange(self.sums[-1])
        return bisect_right(self.sums, point)
