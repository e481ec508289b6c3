# Every item has the bits of x, and the other bits count up from 0. So the last item has the bits
# of n - 1 in the places that x leaves free.
# Time O(log n + log x), space O(1).


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, count, bit = x, n - 1, 1
        while count:
            if not x & bit:
                if count & 1:
                    last |= bit
                count >>= 1
            bit <<= 1
        return last
