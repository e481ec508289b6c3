import math


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        if n == 1:
            return x
        n -= 1
        width = max(1, math.ceil(math.log2(n)))
        pos = 0
        for i in range(width):
            while x >> pos & 1:
                pos += 1
            x |= (n >> i & 1) << pos
            pos += 1
        return x
