# Mistake: A base within a billionth of one is treated as exactly one.
# Breaks on: A base very near one with a huge exponent.

class Solution:
    def myPow(self, x: float, n: int) -> float:
        if abs(x - 1) < 1e-9:
            return 1.0
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n:
            if n & 1:
                result *= x
            x *= x
            n >>= 1
        return result
