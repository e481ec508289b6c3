# Each bit of the exponent stands for a repeated square of the base; multiply
# those that are set.
# Time O(log n), space O(1).


class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        exponent = abs(n)
        power = 1.0
        while exponent:
            if exponent % 2:
                power *= base
            base *= base
            exponent //= 2
        return power
