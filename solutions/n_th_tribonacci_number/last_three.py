# Slide a window of three terms up the sequence until its newest is T(n).
# Time O(n), space O(1).


class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        oldest, middle, newest = 0, 1, 1
        for _ in range(2, n):
            oldest, middle, newest = middle, newest, oldest + middle + newest
        return newest
