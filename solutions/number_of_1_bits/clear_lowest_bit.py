# `n & (n - 1)` clears the lowest set bit; count how often that can be done.
# Time O(1), at most 31 steps; space O(1).


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
