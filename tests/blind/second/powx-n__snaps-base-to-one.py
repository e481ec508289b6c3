# Mistake: A base within a billionth of one is treated as exactly one.
# Breaks on: It fails on a base that is very close to one with a huge power.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if math.isclose(x, 1.0):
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
